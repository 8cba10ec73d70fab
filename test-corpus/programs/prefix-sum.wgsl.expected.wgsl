@group(0) @binding(0) var<storage, read_write> sums: array<u32>;
@group(0) @binding(1) var<storage> values: array<u32>;
var<workgroup> partial: array<u32, 8>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(global_invocation_id) id: vec3u) {
  partial[lane] = values[id.x];
  for (var reach = 1u; reach < 8u; reach *= 2u) {
    workgroupBarrier();
    var addend = 0u;
    if lane >= reach {
      addend = partial[lane - reach];
    }
    workgroupBarrier();
    partial[lane] += addend;
  }
  sums[id.x] = partial[lane];
}
