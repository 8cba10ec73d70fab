#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Words {
  uint words[1];
};
static_assert(sizeof(Words) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

tint_array<uint, 3> tint_load_data_array(uint at, device tint_array<uint, 24>& data) {
  tint_array<uint, 3> value;
  for (uint i = 0u; i < 3u; i++) {
    value.elements[i] = data.elements[at + i * 3u];
  }
  return value;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Words& result [[buffer(0)]],
    device tint_array<uint, 24>& data [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint last = tint_host_values.tint_size_0_0 / 4u - 1u;
  uint i = 0u;
  uint sum = 0u;
  uint _1;
  while (true) {
    uint _2 = data.elements[i * 3u];
    uint _3 = sum + _2;
    data.elements[i * 5u + 9u] = _3;
    result.words[metal::min(i, last)] = _2;
    uint _4 = i + 1u;
    bool _5 = _4 < 3u;
    if (!_5) {
      _1 = _4;
      break;
    }
    i = _4;
    sum = _3;
  }
  result.words[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = tint_load_data_array(0u, data).elements[2] * _1;
}
