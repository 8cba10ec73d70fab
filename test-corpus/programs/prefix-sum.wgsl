// An inclusive scan in workgroup memory, over each of two blocks of eight.
// dispatch: 2 1 1
// expect: 0 1 3 6 10 15 21 28  8 17 27 38 50 63 77 92
const BLOCK = 8u;

@group(0) @binding(0) var<storage, read_write> sums: array<u32>;
@group(0) @binding(1) var<storage> values: array<u32>;

var<workgroup> partial: array<u32, BLOCK>;

@compute @workgroup_size(BLOCK)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(global_invocation_id) id: vec3u) {
  partial[lane] = values[id.x];
  for (var reach = 1u; reach < BLOCK; reach *= 2) {
    workgroupBarrier();
    var addend = 0u;
    if lane >= reach { addend = partial[lane - reach]; }
    workgroupBarrier();
    partial[lane] += addend;
  }
  sums[id.x] = partial[lane];
}
