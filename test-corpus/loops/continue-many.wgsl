// The continuing block is printed once, however many ways lead to it.
// expect: 4 1 1 2 8 28
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    if i == inp[8] { break; }
    let before = i;
    if i % 2 == 1 {
      out[0]++;
      continue;
    }
    if i < 4 {
      if i == 0 {
        out[1]++;
        continue;
      } else {
        out[2]++;
        continue;
      }
    }
    out[3]++;
    continue;
    continuing {
      out[4]++;
      out[5] += before;
      i++;
    }
  }
}
