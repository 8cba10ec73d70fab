// Sorts each run of 256 numbers in workgroup memory.
@group(0) @binding(1) var<storage> unsorted: array<f32>;
@group(0) @binding(2) var<storage, read_write> sorted: array<f32>;

const SIZE = 256u;
var<workgroup> keys: array<f32, SIZE>;

@compute @workgroup_size(SIZE)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  keys[lane] = unsorted[id.x];
  workgroupBarrier();
  for (var run = 2u; run <= SIZE; run <<= 1) {
    for (var gap = run >> 1; gap > 0; gap >>= 1) {
      let partner = lane ^ gap;
      if partner > lane {
        let first = keys[lane];
        let second = keys[partner];
        if (first > second) == ((lane & run) == 0) {
          keys[lane] = second;
          keys[partner] = first;
        }
      }
      workgroupBarrier();
    }
  }
  sorted[id.x] = keys[lane];
}
