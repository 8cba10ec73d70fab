@group(0) @binding(0) var<storage, read_write> numbers: array<i64, 3>;

@compute @workgroup_size(3)
fn main(@builtin(local_invocation_index) own: u32) {
  numbers[own] = sign(numbers[own]);
}
