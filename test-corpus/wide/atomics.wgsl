// Each kind of atomic operation on 64 bits, in a buffer and in workgroup memory.
// flags: --wgpu-extensions --glsl-version 450 --hlsl-model 6.6
// expect: 0x0 0x2 0x0 0xfffffffc 0x5 0x1 0x0 0x0 0x0 0x8000000f
struct Out { copy: u64, debt: atomic<i64>, swapped: atomic<u64>, old: u64, bits: atomic<u64> }

@group(0) @binding(0) var<storage, read_write> o: Out;
var<workgroup> sum: atomic<u64>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) id: u32) {
  atomicAdd(&sum, 0x80000000lu);
  atomicSub(&o.debt, 1li << 32);
  atomicAdd(&o.bits, 1lu << (32 + id));
  workgroupBarrier();
  storageBarrier();
  if id == 0 {
    o.copy = atomicLoad(&sum);
    atomicMax(&o.bits, 0x8000000f00000000lu);
    o.old = atomicExchange(&o.swapped, 0x100000000lu);
    while !atomicCompareExchangeWeak(&o.swapped, 0x100000000lu, 0x100000005lu).exchanged {}
  }
}
