@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<storage> field: array<u32, 3>;

@compute @workgroup_size(1)
fn main() {
  out[0] = insertBits(305419896u, 0u, 0u, field[0]);
  out[1] = insertBits(305419896u, 15u, field[1], 4u);
  out[2] = insertBits(8u, 16702650u, 8u, field[2]);
  out[3] = u32(insertBits(vec2i(1), vec2i(-1), 8u, field[2]).y);
}
