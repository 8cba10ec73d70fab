struct S {
  m0: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> result: S;
var<workgroup> count: atomic<u32>;

@compute @workgroup_size(2)
fn main() {
  atomicMax(&result.m0, atomicAdd(&count, 1u) + 1u);
}
