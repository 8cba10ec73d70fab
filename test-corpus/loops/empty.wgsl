// Loops with nothing in them, or that never come round.
// expect: 5 1 0
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  for (; i < inp[5]; i++) {}
  out[0] = i;
  while false {}
  for (; false; ) {}
  loop { break; }
  loop {
    continuing { break if true; }
  }
  loop {
    out[1]++;
    break;
    continuing { out[2]++; }
  }
}
