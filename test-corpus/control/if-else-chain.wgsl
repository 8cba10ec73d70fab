// Only the first branch whose condition holds runs, and later conditions are not evaluated.
// expect: 10 20 30 40 9
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn below(value: u32, limit: u32) -> bool {
  out[4]++;
  return value < limit;
}

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 4; i++) {
    if below(i, inp[1]) {
      out[i] = 10;
    } else if below(i, inp[2]) {
      out[i] = 20;
    } else if below(i, inp[3]) {
      out[i] = 30;
    } else {
      out[i] = 40;
    }
  }
}
