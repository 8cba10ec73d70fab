// The atomics of 64 bits that every API with any has. Both words decide.
// flags: --wgpu-extensions --glsl-version 450 --hlsl-model 6.6
// input 0: 0x0 0x0 0xffffffff 0xffffffff
// expect: 0x7 0x3 0xa 0x0
struct Extremes { greatest: atomic<u64>, least: atomic<u64> }

@group(0) @binding(0) var<storage, read_write> extremes: Extremes;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) id: u32) {
  let key = (u64(id) << 32) | u64(10 - id);
  atomicMax(&extremes.greatest, key);
  atomicMin(&extremes.least, key);
}
