@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;

@compute @workgroup_size(1)
fn main() {
  out[0] = countLeadingZeros(n[0]);
  out[1] = countLeadingZeros(n[12]);
  out[2] = countTrailingZeros(n[0]);
  out[3] = u32(countTrailingZeros(vec2i(-i32(n[12]))).y);
  out[4] = countOneBits(n[12]);
  out[5] = firstLeadingBit(n[0]);
  out[6] = u32(firstLeadingBit(-i32(n[12])));
  out[7] = firstTrailingBit(n[0]);
  out[8] = firstTrailingBit(n[12]);
  out[9] = reverseBits(n[12]);
  out[10] = firstLeadingBit(n[12]) * 100000u;
  let word = 3735928559u * n[1];
  out[11] = extractBits(word, 0u, 4u);
  out[12] = u32(extractBits(i32(word), n[0], n[4]));
  out[13] = extractBits(word, n[24], n[100]);
  out[14] = extractBits(word, n[40], n[4]);
  out[15] = u32(extractBits(i32(word), n[4], n[0]));
  out[16] = extractBits(word, n[0], n[32]);
  out[17] = insertBits(word, 0u, 4u, 8u);
  out[18] = insertBits(vec2u(word), vec2u(255u), n[28], n[8]).y;
  out[19] = insertBits(word, n[12], n[0], n[32]);
  out[20] = insertBits(word, 0u, n[32], n[1]);
}
