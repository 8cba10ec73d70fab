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

void fill(thread tint_array<uint, 10>& target) {
  uint i = 0u;
  while (true) {
    target.elements[metal::min(i, 9u)] = i * i;
    uint _1 = i + 1u;
    bool _2 = _1 == 10u;
    if (_2) {
      break;
    }
    i = _1;
  }
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Words& result [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]]) {
  tint_array<uint, 10> squares = tint_array<uint, 10>{};
  fill(squares);
  uint _1 = squares.elements[9];
  result.words[0] = 10u;
  result.words[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _1;
}
