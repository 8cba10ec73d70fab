struct Out {
  copy: u64,
  debt: atomic<i64>,
  swapped: atomic<u64>,
  old: u64,
  bits: atomic<u64>,
}

@group(0) @binding(0) var<storage, read_write> o: Out;
var<workgroup> sum: atomic<u64>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) id: u32) {
  atomicAdd(&sum, 2147483648lu);
  atomicSub(&o.debt, 4294967296li);
  atomicAdd(&o.bits, 1lu << (32u + id));
  workgroupBarrier();
  storageBarrier();
  if id == 0u {
    o.copy = atomicLoad(&sum);
    atomicMax(&o.bits, 9223372101279285248lu);
    o.old = atomicExchange(&o.swapped, 4294967296lu);
    while !atomicCompareExchangeWeak(&o.swapped, 4294967296lu, 4294967301lu).exchanged {
    }
  }
}
