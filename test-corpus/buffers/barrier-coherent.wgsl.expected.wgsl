@group(0) @binding(0) var<storage, read_write> data: array<u32, 8>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  data[index] = index + 1u;
  storageBarrier();
  data[index + 4u] = data[(index + 1u) % 4u];
}
