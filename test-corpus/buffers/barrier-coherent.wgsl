// A storage barrier orders only coherent memory.
// expect: 1 2 3 4 2 3 4 1

@group(0) @binding(0) var<storage, read_write> data: array<u32, 8>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  data[index] = index + 1;
  storageBarrier();
  data[index + 4] = data[(index + 1) % 4];
}
