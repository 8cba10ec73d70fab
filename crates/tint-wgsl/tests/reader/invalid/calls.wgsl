fn g(a: i32) {}
fn f() { g(); }

struct S { a: i32, b: i32 }
const s = S(1);

fn f(a: f32, b: i32) { _ = max(a, b); }

fn f(t: texture_2d<f32>, s: sampler, o: vec2i) { _ = textureSample(t, s, vec2f(), o); }

fn f() { sin(1.0); }

@fragment fn main() {}
fn f() { main(); }

const a = atomic<u32>();

const a = vec4f(1, 2, 3);

const a = mat2x2(vec2(1.0), 1, 2);

const a = f32(vec2f());

const a = bitcast(1);

var<workgroup> b: buffer<16>;
fn f() { _ = bufferArrayView<u32>(&b, 0, 4); }

var<workgroup> b: buffer<16>;
fn f() { _ = bufferView<u32>(&b, 2); }
