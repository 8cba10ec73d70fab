// Each invocation and each workgroup has an index, with x varying fastest.
// dispatch: 2 1 2
// expect: 0 0 1 1  0 0 1 1  2 2 3 3  2 2 3 3

@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(2, 2)
fn main(@builtin(global_invocation_index) index: u32, @builtin(workgroup_index) group: u32) {
  out[index] = group;
}
