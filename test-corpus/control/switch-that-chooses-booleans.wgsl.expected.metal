#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool is_solid(int kind, const device tint_array<uint, 8>& inp) {
  switch (kind) {
    case -1:
    case 1:
    case 2:
    case 4: {
      return true;
    }
    default: {
      return inp.elements[0] > 3u;
    }
  }
  return {};
}

[[max_total_threads_per_threadgroup(6)]] kernel void main_(
    uint own [[thread_index_in_threadgroup]],
    device tint_array<uint, 6>& out [[buffer(0)]],
    const device tint_array<uint, 8>& inp [[buffer(1)]]) {
  out.elements[own] = uint(is_solid(as_type<int>(as_type<uint>(int(inp.elements[own])) - 1u), inp));
}
