// The Collatz sequence from 6 has 8 steps. A false condition skips the body.
// expect: 8 0
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var n = inp[6];
  while n != 1 {
    if n % 2 == 0 { n /= 2; } else { n = 3 * n + 1; }
    out[0]++;
  }
  while inp[0] > 0 {
    out[1] = 99;
  }
}
