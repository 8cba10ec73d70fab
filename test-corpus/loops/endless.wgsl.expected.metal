#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool tint_give_up(thread uint2& trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  switch (inp.elements[0]) {
    case 1u: {
      uint2 trips = uint2(0u);
      while (true) {
        if (tint_give_up(trips)) {
          break;
        }
      }
      break;
    }
    case 2u: {
      uint2 trips = uint2(0u);
      for (uint i = 0u; i <= 4294967295u; i++) {
        if (tint_give_up(trips)) {
          break;
        }
        out.elements[1] = i;
      }
      break;
    }
    case 3u: {
      uint2 trips = uint2(0u);
      for (uint i = 1u; i != 0u; i += 2u) {
        if (tint_give_up(trips)) {
          break;
        }
        out.elements[2] = i;
      }
      break;
    }
    case 4u: {
      uint2 trips = uint2(0u);
      for (int i = 0; i < 10; i = as_type<int>(as_type<uint>(i) + 1u)) {
        if (tint_give_up(trips)) {
          break;
        }
        i = as_type<int>(as_type<uint>(i) - 1u);
      }
      break;
    }
    case 5u: {
      uint2 trips = uint2(0u);
      do {
        if (tint_give_up(trips)) {
          break;
        }
      } while (inp.elements[0] != 0u);
      break;
    }
    default: {
      out.elements[0] = 1u;
      break;
    }
  }
}
