@group(0) @binding(0) var<storage, read_write> out: u32;

fn append(number: ptr<function, u32>, digit: u32) -> u32 {
  *number = *number * 10u + digit;
  return digit + 1u;
}

@compute @workgroup_size(1)
fn main() {
  var number = 0u;
  let _1 = append(&number, 1u);
  append(&number, _1);
  out = number;
}
