RWByteAddressBuffer data : register(u0, space0);

struct Input {
  uint index : SV_GroupIndex;
};

[numthreads(4, 1, 1)] void main(Input input) {
  data.Store(input.index * 4u, input.index + 1u);
  DeviceMemoryBarrierWithGroupSync();
  data.Store((input.index + 4u) * 4u, data.Load((input.index + 1u) % 4u * 4u));
}
