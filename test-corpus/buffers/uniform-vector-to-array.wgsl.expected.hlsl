typedef uint Array[4];

static const uint ZERO[4] = (Array)0;

cbuffer inputs_block : register(b1, space0) {
  uint4 inputs[2];
};
cbuffer vector_block : register(b2, space0) {
  uint4 vector_;
};
RWByteAddressBuffer out_ : register(u0, space0);

Array tint_load_inputs_array(uint at) {
  uint value[4];
  for (uint i = 0u; i < 4u; i++) {
    uint _1 = at * 4u + i;
    value[i] = inputs[_1 >> 2u][_1 & 3u];
  }
  return value;
}

[numthreads(1, 1, 1)] void main() {
  uint a[4] = ZERO;
  for (int i = 0; i < 4; i++) {
    a[i] = vector_[i];
  }
  a[min(inputs[1].y, 3u)] = 3u;
  out_.Store(0u, a[min(inputs[1].x, 3u)]);
  out_.Store(4u, a[2]);
  uint b[4] = tint_load_inputs_array(0u);
  b[min(inputs[1].y, 3u)] = 4u;
  out_.Store(8u, b[min(inputs[1].x, 3u)]);
  out_.Store(12u, b[2]);
  uint c[4] = ZERO;
  for (int i_1 = 0; i_1 < 4; i_1++) {
    c[i_1] = (vector_ * 1u)[i_1];
  }
  c[min(inputs[1].y, 3u)] = 5u;
  out_.Store(16u, c[min(inputs[1].x, 3u)]);
}
