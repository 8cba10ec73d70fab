struct S {
  m0: array<u32, 2>,
}

@group(0) @binding(0) var<storage, read_write> out: S;

@compute @workgroup_size(1)
fn main() {
  let _1 = out.m0[0];
  out.m0[0] = 1u;
  let _2 = _1 + 2u;
  if _2 >= 2u {
    return;
  }
  out.m0[_2] = 2u;
}
