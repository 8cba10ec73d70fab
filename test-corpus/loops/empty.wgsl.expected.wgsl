@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  for (; i < inp[5]; i++) {
  }
  out[0] = i;
  while false {
  }
  while false {
  }
  loop {
    break;
  }
  loop {
    if true {
      break;
    }
  }
  loop {
    out[1]++;
    break;
  }
}
