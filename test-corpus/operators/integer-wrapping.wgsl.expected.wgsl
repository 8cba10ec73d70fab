@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;

@compute @workgroup_size(1)
fn main() {
  let highest = i32(n[1] << 31u) - 1;
  let lowest = highest + 1;
  out[0] = u32(lowest);
  out[1] = u32(highest + 1 > highest);
  out[2] = u32(highest * 2);
  out[3] = u32(-lowest);
  out[4] = u32(abs(lowest));
  out[5] = abs(n[1]);
  out[6] = n[1] << n[33];
  out[7] = u32(-i32(n[8]) >> n[65]);
  let shifted = vec2u(n[1], n[2]) << vec2u(n[35], n[32]);
  out[8] = shifted.x;
  out[9] = shifted.y;
  out[10] = n[1] << 4u;
  out[11] = n[1] << (n[12] & 7u);
}
