// A target that copies an `inout` argument in must do so after the inner call.
// expect: 12

@group(0) @binding(0) var<storage, read_write> out: u32;

fn append(number: ptr<function, u32>, digit: u32) -> u32 {
  *number = *number * 10 + digit;
  return digit + 1;
}

@compute @workgroup_size(1)
fn main() {
  var number = 0u;
  append(&number, append(&number, 1));
  out = number;
}
