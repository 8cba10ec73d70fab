typedef uint Array[8];

uint tint_size(ByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

uint tint_size_1(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

ByteAddressBuffer input : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint scratch[8];

Array tint_load_scratch_array(uint at) {
  uint value[8];
  for (uint i = 0u; i < 8u; i++) {
    value[i] = scratch[at + i];
  }
  return value;
}

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < 8u; i++) {
    scratch[i] = 0u;
  }
  uint huge = input.Load(min(28u, max(tint_size(input), 4u) - 4u) / 4u * 4u);
  out_.Store(0u, input.Load(min(huge, max(tint_size(input), 16u) - 16u) / 16u * 16u));
  uint _1 = min(huge, max(tint_size(input), 4u) - 4u) / 4u;
  out_.Store(min(1u, tint_size_1(out_) / 4u - 1u) * 4u, (tint_size(input) - _1 * 4u) / 4u);
  out_.Store(min(2u, tint_size_1(out_) / 4u - 1u) * 4u, input.Load(_1 * 4u + min(5u, (tint_size(input) - _1 * 4u) / 4u - 1u) * 4u));
  uint _2 = tint_size(input);
  uint _3 = min(16u, max(_2, 4u) - 4u) / 4u;
  uint _4 = _3 * 4u;
  out_.Store(min(3u, tint_size_1(out_) / 4u - 1u) * 4u, (_4 + max(min(huge, _2 - _4), 4u) - _3 * 4u) / 4u);
  out_.Store(min(4u, tint_size_1(out_) / 4u - 1u) * 4u, input.Load(min(huge, (0u + max(min(8u, tint_size(input) - 0u), 4u)) / 4u - 1u) * 4u));
  scratch[min(huge, 28u) / 4u] = 77u;
  GroupMemoryBarrierWithGroupSync();
  uint _5[8] = tint_load_scratch_array(0u);
  GroupMemoryBarrierWithGroupSync();
  out_.Store(min(5u, tint_size_1(out_) / 4u - 1u) * 4u, _5[7]);
}
