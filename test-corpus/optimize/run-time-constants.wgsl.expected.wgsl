@group(0) @binding(0) var<storage, read_write> out: array<i32, 8>;
@group(0) @binding(1) var<storage> numbers: array<i32, 16>;

@compute @workgroup_size(1)
fn main() {
  out[0] = 7;
  out[1] = 0;
  out[2] = -2147483648;
  out[3] = -2147483648;
  out[4] = 2;
  out[5] = numbers[9];
  out[6] = 0;
  out[7] = numbers[9] << 1u;
}
