fn g() { discard; }
@compute @workgroup_size(1) fn f() { g(); }

@compute @workgroup_size(1) fn f() { _ = dpdx(1.0); }

var<workgroup> w: f32;
@fragment fn f() { _ = w; }

@group(0) @binding(0) var<storage, read_write> v: vec4f;
@vertex fn f() -> @builtin(position) vec4f { return v; }

@group(0) @binding(1) var a: sampler;
@group(0) @binding(1) var b: sampler;
fn g() { _ = a; }
@fragment fn f() { g(); _ = b; }

var<immediate> a: f32;
var<immediate> b: f32;
@fragment fn f() { _ = a + b; }

@compute fn f() {}

@fragment @workgroup_size(1) fn f() {}

@compute @workgroup_size(1) fn f() -> f32 { return 1; }

@vertex fn f() {}

struct S { @invariant @location(0) a: f32 }

struct S { @interpolate(flat) a: f32 }

struct S { @location(0) @interpolate(flat, centroid) a: f32 }

struct S { @builtin(postion) a: vec4f }

struct S { @builtin(position) @location(0) a: vec4f }

struct S { @builtin(position, less) a: vec4f }

struct S { @location(0) a: bool }

struct S { @builtin(vertex_index) a: i32 }

enable dual_source_blending;
struct S { @location(0) @blend_src(0) a: vec4f }

struct S { @location(1) a: f32, @location(1) b: f32 }

@fragment fn f(@builtin(position) a: vec4f, @builtin(position) b: vec4f) {}

@fragment fn f(a: f32) {}

struct S { a: f32 }
@fragment fn f(s: S) {}

@fragment fn f(@builtin(vertex_index) i: u32) {}

@compute @workgroup_size(1) fn f(@location(0) a: f32) {}

@fragment fn f(@location(0) i: u32) {}
