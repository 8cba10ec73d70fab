// Sorts eight signed keys in one workgroup.
// input 0: 5 -3 9 0 -8 7 7 2
// expect: -8 -3 0 2 5 7 7 9
override count = 8u;

@group(0) @binding(0) var<storage, read_write> keys: array<i32>;

var<workgroup> tile: array<i32, count>;

fn order(low: u32, high: u32, ascending: bool) {
  let pair = vec2(tile[low], tile[high]);
  if (pair.x > pair.y) == ascending {
    tile[low] = pair.y;
    tile[high] = pair.x;
  }
}

@compute @workgroup_size(count)
fn main(@builtin(local_invocation_index) lane: u32) {
  tile[lane] = keys[lane];
  for (var run = 2u; run <= count; run <<= 1) {
    for (var gap = run >> 1; gap > 0; gap >>= 1) {
      workgroupBarrier();
      let partner = lane ^ gap;
      if partner > lane { order(lane, partner, (lane & run) == 0); }
    }
  }
  workgroupBarrier();
  keys[lane] = tile[lane];
}
