@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn probe() -> bool {
  out[1]++;
  return out[1] == inp[2];
}

@compute @workgroup_size(1)
fn main() {
  loop {
    out[0]++;
    if out[0] > inp[3] && probe() {
      break;
    }
  }
}
