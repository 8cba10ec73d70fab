alias A = vec3;

alias A = array<f32, 1, 2>;

var<storage, read, read> a: f32;

alias A = mat2x2<i32>;

alias A = vec2<1>;

alias A = array<f32, 0>;

alias A = array<f32, 1.5>;

fn f(n: u32) { var a: array<f32, n>; }

alias A = array<sampler, 2>;

struct A { a: array<f32> }
struct B { a: A }

struct S { a: array<f32>, b: f32 }

struct S { @size(16) a: array<f32> }

struct S { @size(8) a: vec3f }

struct S { @align(4) a: vec3f }

alias P = ptr<function, f32, read>;

alias P = ptr<storage, f32, write>;

alias P = ptr<read, f32>;

alias T = texture_storage_2d<f32, write>;

alias B = buffer<6>;

struct S { on: bool }
@group(0) @binding(0) var<uniform> s: S;

@group(0) @binding(0) var<storage> a: atomic<u32>;

var<private> a: array<f32>;

fn f() { var a = 1; var p = &a; }

var<immediate> a: array<f32, 2>;
