#include <metal_stdlib>

struct S_2 {
  uint m0[1];
};
static_assert(sizeof(S_2) == 4, "layout");

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
};
static_assert(sizeof(TintHostValues) == 8, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device S_2& S [[buffer(0)]],
    device S_2& S_1 [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  uint _1 = S_1.m0[0];
  uint _2 = S_1.m0[metal::min(1u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  uint _3 = S_1.m0[metal::min(2u, tint_host_values.tint_size_0_1 / 4u - 1u)];
  uint2 _4 = uint2(_1, _2);
  ulong _5 = ulong(_4.x) | (ulong(_4.y) << 32u);
  uint _6;
  switch (metal::select(metal::select(0u, 1u, _5 == 5ul), 2u, _5 == 4294967301ul)) {
    case 1u: {
      _6 = 10u;
      break;
    }
    case 2u: {
      _6 = 20u;
      break;
    }
    default: {
      _6 = _2;
      break;
    }
  }
  uint _7;
  switch (as_type<int>(_3 << 24u) >> 24u) {
    case -2: {
      _7 = 30u;
      break;
    }
    default: {
      _7 = _2;
      break;
    }
  }
  ulong _8 = ulong(_1);
  ulong _9 = _8 * 9223372036854775808ul;
  ulong _10 = _8 & 4294967295ul;
  ulong _11 = _8 >> 32u;
  ulong _12 = _11 * 0ul + ((_10 * 0ul) >> 32u);
  S.m0[0] = _6;
  S.m0[metal::min(1u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _7;
  S.m0[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] = _2 << uint(_8);
  S.m0[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)] = 4294967294u;
  S.m0[metal::min(uint(_8), tint_host_values.tint_size_0_0 / 4u - 1u)] = 254u;
  S.m0[metal::min(6u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint2(uint(_9), uint(_9 >> 32u)).y;
  S.m0[metal::min(7u, tint_host_values.tint_size_0_0 / 4u - 1u)] = uint(_11 * 2147483648ul + ((_12 >> 32u) + ((_10 * 2147483648ul + (_12 & 4294967295ul)) >> 32u)));
}
