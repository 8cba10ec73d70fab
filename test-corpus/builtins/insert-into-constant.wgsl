// All 32 bits of constants survive when only the field is chosen at run time.
// input 1: 0 4 24
// expect: 0x12345678 0x123456f8 0xfedcba08 0xffffff01
@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<storage> field: array<u32, 3>;

@compute @workgroup_size(1)
fn main() {
  out[0] = insertBits(0x12345678u, 0u, 0, field[0]);
  out[1] = insertBits(0x12345678u, 0xfu, field[1], 4);
  out[2] = insertBits(8u, 0xfedcbau, 8, field[2]);
  out[3] = u32(insertBits(vec2(1i), vec2(-1i), 8, field[2]).y);
}
