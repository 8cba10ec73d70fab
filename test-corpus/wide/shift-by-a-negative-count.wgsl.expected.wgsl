@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<uniform> both: i64;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 4u; i++) {
    out[i] = u32(both >> (0u - i * 32u));
  }
}
