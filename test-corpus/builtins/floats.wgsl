// Builtins whose GLSL namesakes mean something else, or are missing.
// expect: 2.0 -2.0 1.0 1.0 7.0 2 -- round, saturate, clamp, fma
// expect: 0.84375 0.15625 -- smoothstep, falling and rising
// expect: -0.75 3 -0.25 -2.0 24.0 -- frexp, modf, ldexp
// expect: 1.0009765625 3.0
@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;

fn put(index: u32, value: f32) {
  out[index] = bitcast<u32>(value);
}

@compute @workgroup_size(1)
fn main() {
  let one = f32(n[1]);
  put(0, round(2.5 * one));
  put(1, round(-1.5 * one));
  put(2, saturate(3 * one));
  put(3, clamp(5 * one, 0, 1));
  put(4, fma(2 * one, 3, one));
  out[5] = clamp(n[5], n[9], n[2]);

  put(6, smoothstep(one, 0, 0.25));
  put(7, smoothstep(0, 4, one));

  let split = frexp(-6 * one);
  put(8, split.fract);
  out[9] = u32(split.exp);
  let parts = modf(vec2(-2.25 * one));
  put(10, parts.fract.x);
  put(11, parts.whole.y);
  put(12, ldexp(3 * one, i32(n[3])));

  let coarse = quantizeToF16(vec3(1.0009765625, 2, 3.0001) * one);
  put(13, coarse.x);
  put(14, coarse.z);
}
