#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool same(bool flag) {
  return flag;
}

bool is_opaque(uint kind, const device tint_array<uint, 8>& inp) {
  switch (kind) {
    case 0u:
    case 2u:
    case 3u:
    case 6u: {
      return true;
    }
    case 1u:
    case 4u:
    case 5u:
    case 7u: {
      return false;
    }
    default: {
      return inp.elements[0] > 3u;
    }
  }
  return {};
}

[[max_total_threads_per_threadgroup(8)]] kernel void main_(
    uint own [[thread_index_in_threadgroup]],
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 8>& inp [[buffer(1)]]) {
  bool is_solid = false;
  switch (inp.elements[own]) {
    case 0u:
    case 2u:
    case 4u: {
      is_solid = same(true);
      break;
    }
    case 5u: {
      for (int i = 0; i < 2; i++) {
        is_solid = true;
      }
      break;
    }
    default: {
      is_solid = inp.elements[own] == 6u;
      break;
    }
  }
  out.elements[own] = uint(is_opaque(inp.elements[own], inp)) + 2u * uint(is_solid);
}
