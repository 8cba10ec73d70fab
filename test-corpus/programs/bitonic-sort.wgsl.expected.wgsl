override count: u32 = 8u;

@group(0) @binding(0) var<storage, read_write> keys: array<i32>;
var<workgroup> tile: array<i32, count>;

fn order(low: u32, high: u32, ascending: bool) {
  let pair = vec2i(tile[low], tile[high]);
  if (pair.x > pair.y) == ascending {
    tile[low] = pair.y;
    tile[high] = pair.x;
  }
}

@compute @workgroup_size(count)
fn main(@builtin(local_invocation_index) lane: u32) {
  tile[lane] = keys[lane];
  for (var run = 2u; run <= count; run <<= 1u) {
    for (var gap = run >> 1u; gap > 0u; gap >>= 1u) {
      workgroupBarrier();
      let partner = lane ^ gap;
      if partner > lane {
        order(lane, partner, (lane & run) == 0u);
      }
    }
  }
  workgroupBarrier();
  keys[lane] = tile[lane];
}
