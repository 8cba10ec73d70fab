#pragma pack_matrix(row_major)

cbuffer bones_block : register(b1, space0) {
  float2x4 bones[1];
};
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  float2x4 copy[1] = bones;
  out_.Store4(0u, asuint(copy[0][1]));
  out_.Store4(16u, asuint(copy[0][0]));
}
