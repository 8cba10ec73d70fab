RWByteAddressBuffer out_ : register(u0, space0);

struct Input {
  uint3 at : SV_DispatchThreadID;
  uint3 group : SV_GroupID;
  uint3 within : SV_GroupThreadID;
};

uint tint_dot_vec3u32(uint3 a, uint3 b) {
  uint3 products = a * b;
  return products.x + products.y + products.z;
}

[numthreads(2, 2, 2)] void main(Input input) {
  if (WaveIsFirstLane() == (WaveGetLaneIndex() == 0u)) {
    out_.Store(min(tint_dot_vec3u32(input.within, uint3(1u, 2u, 4u)) + 8u * input.group.y, 15u) * 4u, tint_dot_vec3u32(input.at, uint3(1u, 10u, 100u)));
  }
}
