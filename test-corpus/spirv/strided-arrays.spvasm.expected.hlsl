typedef uint Array[3];

RWByteAddressBuffer result : register(u0, space0);
RWByteAddressBuffer data : register(u1, space0);

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

Array tint_load_data_array(uint at) {
  uint value[3];
  for (uint i = 0u; i < 3u; i++) {
    value[i] = data.Load(at * 4u + i * 12u);
  }
  return value;
}

[numthreads(1, 1, 1)] void main() {
  uint last = result_size() / 4u - 1u;
  uint i = 0u;
  uint sum = 0u;
  uint _1;
  while (true) {
    uint _2 = data.Load(i * 12u);
    uint _3 = sum + _2;
    data.Store(i * 20u + 36u, _3);
    result.Store(min(i, last) * 4u, _2);
    uint _4 = i + 1u;
    bool _5 = _4 < 3u;
    if (!_5) {
      _1 = _4;
      break;
    }
    i = _4;
    sum = _3;
  }
  result.Store(min(3u, result_size() / 4u - 1u) * 4u, tint_load_data_array(0u)[2] * _1);
}
