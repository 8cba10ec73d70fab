// flags: --wgpu-extensions --glsl-version 460
// Mesa unrolls the loop, and then forgets that a count wraps.
// input 1: 5 6 0 0
// expect: 5 6 5 6
enable wgpu_int64;

@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<uniform> both: i64;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 4; i++) {
    out[i] = u32(both >> (0 - i * 32));
  }
}
