// DXC's SPIR-V of `sign` has the wrong type for a 64-bit integer.
// flags: --wgpu-extensions --glsl-version 450 --hlsl-model 6.6
// input: 0 1 0 0x80000000 0 0
// expect: 1 0 0xffffffff 0xffffffff 0 0
@group(0) @binding(0) var<storage, read_write> numbers: array<i64, 3>;

@compute @workgroup_size(3) fn main(@builtin(local_invocation_index) own: u32) {
  numbers[own] = sign(numbers[own]);
}
