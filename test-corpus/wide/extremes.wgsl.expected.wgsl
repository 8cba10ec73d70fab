struct Extremes {
  greatest: atomic<u64>,
  least: atomic<u64>,
}

@group(0) @binding(0) var<storage, read_write> extremes: Extremes;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) id: u32) {
  let key = (u64(id) << 32u) | u64(10u - id);
  atomicMax(&extremes.greatest, key);
  atomicMin(&extremes.least, key);
}
