@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var total = 0u;
  loop {
    total += inp[3];
    if total > 10u {
      break;
    }
  }
  out[0] = total;
  var i = 0u;
  loop {
    let was_last = i == inp[4];
    i++;
    if was_last {
      break;
    }
  }
  out[1] = i;
  loop {
    out[2]++;
    if true {
      break;
    }
  }
}
