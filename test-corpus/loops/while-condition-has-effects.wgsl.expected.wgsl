@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;
var<private> left_calls: u32;
var<private> right_calls: u32;

fn left() -> bool {
  left_calls++;
  return left_calls <= inp[3];
}

fn right() -> bool {
  right_calls++;
  return true;
}

@compute @workgroup_size(1)
fn main() {
  while left() && right() {
    out[0]++;
    out[1] = left_calls;
  }
  out[2] = left_calls;
  out[3] = right_calls;
}
