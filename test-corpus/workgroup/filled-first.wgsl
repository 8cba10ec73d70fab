// `filled` needs no zeroing. `partly` does, since it has more elements than there are invocations.
// expect: 40 31 22 13
@group(0) @binding(0) var<storage, read_write> result: array<u32, 4>;
var<workgroup> filled: array<u32, 4>;
var<workgroup> partly: array<u32, 5>;

@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) own: u32) {
  filled[own] = (own + 1) * 10;
  partly[own] = own;
  workgroupBarrier();
  result[own] = filled[3 - own] + partly[own] + partly[4];
}
