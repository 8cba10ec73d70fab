// flags: -O
// Propagation makes constants of what WGSL would refuse as constants. Each keeps its run-time result.
// expect: 7 0 -2147483648 -2147483648 2 9 0 18
@group(0) @binding(0) var<storage, read_write> out: array<i32, 8>;
@group(0) @binding(1) var<storage> numbers: array<i32, 16>;

@compute @workgroup_size(1)
fn main() {
  var zero = 0;
  var most = 2147483647;
  var wide = 33u;
  out[0] = 7 / zero;
  out[1] = 7 % zero;
  out[2] = most + 1;
  out[3] = (most + 1) / (zero - 1);
  out[4] = 1 << wide;
  out[5] = numbers[9] / zero;
  out[6] = numbers[9] % zero;
  out[wide] = numbers[9] << wide;
}
