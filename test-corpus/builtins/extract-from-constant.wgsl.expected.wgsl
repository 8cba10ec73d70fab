@group(0) @binding(0) var<storage, read_write> out: array<i32, 4>;
@group(0) @binding(1) var<storage> n: array<u32, 64>;

@compute @workgroup_size(1)
fn main() {
  out[0] = extractBits(1826851419, n[0], n[40]);
  out[1] = extractBits(-1, n[1], n[31]);
  out[2] = i32(extractBits(1826816000u, n[13], n[19]));
  out[3] = extractBits(-1, n[32], n[5]);
}
