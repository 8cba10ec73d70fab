enable subgroups;

@group(0) @binding(0) var<storage, read_write> values: array<i32>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) index: u32) {
  let value = values[index];
  let sums = subgroupAdd(value) + subgroupExclusiveMul(value);
  let moved = subgroupShuffle(value, value) + subgroupShuffleUp(value, 1u) + subgroupBroadcast(value, 3);
  let across = quadSwapX(value) + quadSwapY(value) + quadBroadcast(value, 2);
  if subgroupAny(value > 0) & subgroupElect() {
    values[index] = sums + moved + across;
  }
}
