@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn below(value: u32, limit: u32) -> bool {
  out[4]++;
  return value < limit;
}

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 4u; i++) {
    if below(i, inp[1]) {
      out[i] = 10u;
    } else if below(i, inp[2]) {
      out[i] = 20u;
    } else if below(i, inp[3]) {
      out[i] = 30u;
    } else {
      out[i] = 40u;
    }
  }
}
