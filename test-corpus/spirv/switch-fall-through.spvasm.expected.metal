#include <metal_stdlib>

struct Words {
  uint words[1];
};
static_assert(sizeof(Words) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Words& result [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  uint last = tint_host_values.tint_size_0_0 / 4u - 1u;
  for (uint i = 0u; i < 6u; i++) {
    uint digits;
    switch (i) {
      case 1u:
      case 3u:
      default: {
        uint _1 = i == 1u ? 1u : 0u;
        uint _2;
        if (i != 3u) {
          uint _3 = _1 * 10u + 2u;
          if (i == 2u) {
            digits = _3;
            break;
          }
          _2 = _3;
        } else {
          _2 = 0u;
        }
        digits = _2 * 10u + 3u;
        break;
      }
      case 4u: {
        continue;
      }
    }
    result.words[metal::min(i, last)] = digits;
  }
}
