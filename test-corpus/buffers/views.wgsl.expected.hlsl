typedef uint Array[3];

cbuffer settings_block : register(b2, space0) {
  uint4 settings[4];
};
ByteAddressBuffer input : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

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

Array tint_load_input_array(uint at) {
  uint value[3];
  for (uint i = 0u; i < 3u; i++) {
    value[i] = input.Load(at * 4u + i * 4u);
  }
  return value;
}

void tint_store_out_array(uint at, uint value[3]) {
  for (uint i = 0u; i < 3u; i++) {
    out_.Store(at * 4u + i * 4u, value[i]);
  }
}

[numthreads(1, 1, 1)] void main() {
  uint three = settings[0].w;
  uint4 row = input.Load4(min(16u + three, max(input_size(), 16u) - 16u) / 16u * 16u);
  out_.Store(0u, row.x);
  out_.Store(min(1u, out_size() / 4u - 1u) * 4u, row.w);
  out_.Store(min(2u, out_size() / 4u - 1u) * 4u, input_size());
  out_.Store(min(3u, out_size() / 4u - 1u) * 4u, (input_size() - min(three * 4u, max(input_size(), 4u) - 4u) / 4u * 4u) / 4u);
  uint _1 = input_size();
  uint _2 = min(32u, max(_1, 16u) - 16u) / 8u;
  uint _3 = _2 * 8u;
  uint _4 = _3 + max(min(three * 12u, _1 - _3), 16u);
  out_.Store(min(4u, out_size() / 4u - 1u) * 4u, (_4 - (_2 * 8u + 8u)) / 8u);
  out_.Store(min(5u, out_size() / 4u - 1u) * 4u, input.Load(_2 * 8u + min(1u, (_4 - (_2 * 8u + 8u)) / 8u - 1u) * 8u + 8u));
  out_.Store(min(three * 8u, max(out_size(), 4u) - 4u) / 4u * 4u, 1069547520u);
  uint _5 = min(three, 3u) * 2u + 3u;
  out_.Store(min(7u, out_size() / 4u - 1u) * 4u, settings[_5 >> 2u][_5 & 3u]);
  tint_store_out_array(min(36u, max(out_size(), 12u) - 12u) / 4u, tint_load_input_array(min(12u, max(input_size(), 12u) - 12u) / 4u));
}
