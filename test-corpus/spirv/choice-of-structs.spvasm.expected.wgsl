struct Result {
  m0: u32,
  m1: u32,
}

@group(0) @binding(0) var<storage, read_write> result: Result;

@compute @workgroup_size(1)
fn main() {
  result.m0 = 4u;
  result.m1 = 6u;
}
