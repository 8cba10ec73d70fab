@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;

fn put(index: u32, value: f32) {
  out[index] = bitcast<u32>(value);
}

@compute @workgroup_size(1)
fn main() {
  let one = f32(n[1]);
  put(0u, round(2.5 * one));
  put(1u, round(-1.5 * one));
  put(2u, saturate(3.0 * one));
  put(3u, clamp(5.0 * one, 0.0, 1.0));
  put(4u, fma(2.0 * one, 3.0, one));
  out[5] = clamp(n[5], n[9], n[2]);
  put(6u, smoothstep(one, 0.0, 0.25));
  put(7u, smoothstep(0.0, 4.0, one));
  let split = frexp(-6.0 * one);
  put(8u, split.fract);
  out[9] = u32(split.exp);
  let parts = modf(vec2f(-2.25 * one));
  put(10u, parts.fract.x);
  put(11u, parts.whole.y);
  put(12u, ldexp(3.0 * one, i32(n[3])));
  let coarse = quantizeToF16(vec3f(1.0009766, 2.0, 3.0001) * one);
  put(13u, coarse.x);
  put(14u, coarse.z);
}
