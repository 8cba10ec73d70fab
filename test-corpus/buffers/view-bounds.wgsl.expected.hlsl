typedef uint Array[8];

ByteAddressBuffer input : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint scratch[8];

uint out_size() {
  uint _0 = 0u;
  out_.GetDimensions(_0);
  return _0;
}

uint input_size() {
  uint _0 = 0u;
  input.GetDimensions(_0);
  return _0;
}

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
  uint huge = input.Load(min(28u, max(input_size(), 4u) - 4u) / 4u * 4u);
  out_.Store(0u, input.Load(min(huge, max(input_size(), 16u) - 16u) / 16u * 16u));
  uint _1 = min(huge, max(input_size(), 4u) - 4u) / 4u;
  out_.Store(min(1u, out_size() / 4u - 1u) * 4u, (input_size() - _1 * 4u) / 4u);
  out_.Store(min(2u, out_size() / 4u - 1u) * 4u, input.Load(_1 * 4u + min(5u, (input_size() - _1 * 4u) / 4u - 1u) * 4u));
  uint _2 = input_size();
  uint _3 = min(16u, max(_2, 4u) - 4u) / 4u;
  uint _4 = _3 * 4u;
  out_.Store(min(3u, out_size() / 4u - 1u) * 4u, (_4 + max(min(huge, _2 - _4), 4u) - _3 * 4u) / 4u);
  out_.Store(min(4u, out_size() / 4u - 1u) * 4u, input.Load(min(huge, (0u + max(min(8u, input_size() - 0u), 4u)) / 4u - 1u) * 4u));
  scratch[min(huge, 28u) / 4u] = 77u;
  GroupMemoryBarrierWithGroupSync();
  uint _5[8] = tint_load_scratch_array(0u);
  GroupMemoryBarrierWithGroupSync();
  out_.Store(min(5u, out_size() / 4u - 1u) * 4u, _5[7]);
}
