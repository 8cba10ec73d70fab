@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;

@compute @workgroup_size(1)
fn main() {
  let one = f32(n[1]);
  out[0] = u32(i32(-3.9 * one));
  let ends = vec2i(vec2f(1e20, -1e20) * one);
  out[1] = u32(ends.x);
  out[2] = u32(ends.y);
  out[3] = u32(-one);
  out[4] = u32(1e20 * one);
  out[5] = u32(3000000000.0 * one);
  out[6] = u32(clamp(300.0 * one, 0.0, 255.0));
  out[7] = bitcast<u32>(-5.5 * one % 2.0);
  out[8] = bitcast<u32>(5.5 * one % -2.0);
  let parts = vec2f(2.5, -3.5) % one;
  out[9] = bitcast<u32>(parts.x);
  out[10] = bitcast<u32>(parts.y);
}
