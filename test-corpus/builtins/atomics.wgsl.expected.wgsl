@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
var<workgroup> counter: atomic<u32>;
var<workgroup> balance: atomic<i32>;
var<workgroup> total: u32;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  if index == 0u {
    atomicStore(&counter, 100u);
  }
  workgroupBarrier();
  atomicSub(&counter, 2u);
  atomicSub(&balance, 2);
  let left = workgroupUniformLoad(&counter);
  if index == 0u {
    out[0] = left;
    let first = atomicCompareExchangeWeak(&counter, 92u, 7u);
    let second = atomicCompareExchangeWeak(&counter, 92u, 8u);
    out[1] = first.old_value;
    out[2] = u32(first.exchanged);
    out[3] = second.old_value;
    out[4] = u32(second.exchanged);
    out[5] = atomicLoad(&counter);
    out[6] = u32(atomicLoad(&balance));
    total = 33u;
  }
  let published = workgroupUniformLoad(&total);
  storageBarrier();
  if index == 3u {
    out[7] = published + out[5];
  }
}
