typedef float2x4 Array[1];

cbuffer bones_block : register(b1, space0) {
  uint4 bones[2];
};
RWByteAddressBuffer out_ : register(u0, space0);

Array tint_load_bones_array(uint at) {
  float2x4 value[1];
  for (uint i = 0u; i < 1u; i++) {
    value[i] = float2x4(asfloat(bones[at + i * 2u]), asfloat(bones[at + i * 2u + 1u]));
  }
  return value;
}

[numthreads(1, 1, 1)] void main() {
  float2x4 copy[1] = tint_load_bones_array(0u);
  out_.Store4(0u, asuint(copy[0][1]));
  out_.Store4(16u, asuint(copy[0][0]));
}
