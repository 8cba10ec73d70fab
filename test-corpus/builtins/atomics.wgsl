// The atomics that GLSL lacks, and barriers that publish what was stored before them.
// expect: 92 92 1 7 0 7 -8 40
@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;

var<workgroup> counter: atomic<u32>;
var<workgroup> balance: atomic<i32>;
var<workgroup> total: u32;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  if index == 0 {
    atomicStore(&counter, 100);
  }
  workgroupBarrier();
  atomicSub(&counter, 2);
  atomicSub(&balance, 2);
  let left = workgroupUniformLoad(&counter);
  if index == 0 {
    out[0] = left;
    let first = atomicCompareExchangeWeak(&counter, 92, 7);
    let second = atomicCompareExchangeWeak(&counter, 92, 8);
    out[1] = first.old_value;
    out[2] = u32(first.exchanged);
    out[3] = second.old_value;
    out[4] = u32(second.exchanged);
    out[5] = atomicLoad(&counter);
    out[6] = u32(atomicLoad(&balance));
    total = 33;
  }
  let published = workgroupUniformLoad(&total);
  storageBarrier();
  if index == 3 {
    out[7] = published + out[5];
  }
}
