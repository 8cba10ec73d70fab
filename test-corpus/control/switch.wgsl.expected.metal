#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint classify(int value) {
  uint kind = 0u;
  switch (value) {
    case -1: {
      kind++;
      break;
    }
    case 0:
    case 1:
    default: {
      kind += 2u;
      break;
    }
    case 2: {
      return 3u;
    }
    case 3: {
      break;
    }
    case -2147483647 - 1: {
      kind += 4u;
      break;
    }
  }
  return kind;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  for (uint i = 0u; i < 6u; i++) {
    out.elements[i] = classify(as_type<int>(as_type<uint>(int(inp.elements[i])) - 1u));
  }
  out.elements[6] = classify(int(inp.elements[1] << 31u));
}
