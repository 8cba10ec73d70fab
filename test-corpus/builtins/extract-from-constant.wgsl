// A run-time field of a constant, which Mesa's own bitfieldExtract gets wrong.
// expect: 1826851419 -1 0x36718 0

@group(0) @binding(0) var<storage, read_write> out: array<i32, 4>;
@group(0) @binding(1) var<storage> n: array<u32, 64>;

@compute @workgroup_size(1)
fn main() {
  out[0] = extractBits(1826851419i, n[0], n[40]);
  out[1] = extractBits(-1i, n[1], n[31]);
  out[2] = i32(extractBits(0x6ce30000u, n[13], n[19]));
  out[3] = extractBits(-1i, n[32], n[5]);
}
