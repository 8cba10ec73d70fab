const a = f32;

fn g() {}
fn f() { let a = g(); }

fn f(i: i32) { let a: f32 = i; }

fn g(p: ptr<function, i32>) {}
fn f() { var a = 1; g(a); }

const a = array(1, 2u, 3i);

fn f(a: f32, b: i32) { _ = a * b; }

fn f(a: i32) { _ = a && true; }

fn f(v: vec2f) { _ = v[0.5]; }

fn f() { let a = 1; const b = a; }

var<private> a = 1;
var<private> b = a;

const a: i32 = 5000000000;

fn f(a: i32) { _ = a / 0; }

fn f(v: vec2f) { _ = v[2]; }

const a = false && array<bool, 1 / 0 + 1>()[0];

var<workgroup> a: atomic<u32>;
fn f() { let b = a; }

fn f() { var v = vec2f(); let p = &v.x; }

fn f() { let a = 1; let p = &a; }

fn f(a: i32) { _ = *a; }

fn f(a: f32) { _ = a[0]; }

struct Light { position: vec3f, range: f32 }
fn f(l: Light) { _ = l.postion; }

struct Light { position: vec3f, range: f32 }
fn f(l: Light) { _ = l.colour; }

fn f(v: vec2f) { _ = v.xz; }

const a = bitcast<u32>(vec2f());
