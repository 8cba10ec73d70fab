@group(0) @binding(0) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(2, 2)
fn main(@builtin(global_invocation_index) index: u32, @builtin(workgroup_index) group: u32) {
  out[index] = group;
}
