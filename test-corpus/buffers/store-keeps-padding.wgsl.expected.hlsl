struct Holed {
  uint a;
  uint3 points[2];
  float2x3 m;
  uint b;
};

static const Holed TABLE = {1u, {uint3(2u, 3u, 4u), uint3(5u, 6u, 7u)}, float2x3(float3(1.0f, 2.0f, 3.0f), float3(4.0f, 5.0f, 6.0f)), 8u};

RWByteAddressBuffer out_ : register(u0, space0);

void tint_store_out_array(uint at, uint3 value[2]) {
  for (uint i = 0u; i < 2u; i++) {
    out_.Store3(at * 4u + i * 16u, value[i]);
  }
}

void tint_store_out_Holed(uint at, Holed value) {
  out_.Store(at * 4u, value.a);
  tint_store_out_array(at + 4u, value.points);
  float2x3 _1 = value.m;
  out_.Store3(at * 4u + 48u, asuint(_1[0]));
  out_.Store3(at * 4u + 64u, asuint(_1[1]));
  out_.Store(at * 4u + 80u, value.b);
}

[numthreads(1, 1, 1)] void main() {
  tint_store_out_Holed(0u, TABLE);
}
