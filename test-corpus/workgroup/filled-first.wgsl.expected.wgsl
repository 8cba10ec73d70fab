@group(0) @binding(0) var<storage, read_write> result: array<u32, 4>;
var<workgroup> filled: array<u32, 4>;
var<workgroup> partly: array<u32, 5>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) own: u32) {
  filled[own] = (own + 1u) * 10u;
  partly[own] = own;
  workgroupBarrier();
  result[own] = filled[3u - own] + partly[own] + partly[4];
}
