#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]],
    device uint* o [[buffer(0)]],
    const device tint_array<uint, 4>& i [[buffer(1)]],
    constant tint_array<uint4, 1>& u [[buffer(2)]],
    constant TintHostValues& tint_host_values [[buffer(3)]],
    threadgroup tint_array<uint, 128>& tile [[threadgroup(0)]]) {
  for (uint i_1 = gl_LocalInvocationIndex; i_1 < 128u; i_1 += 4u) {
    tile.elements[i_1] = 0u;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint id = gl_LocalInvocationIndex;
  uint _1 = id;
  uint _2 = id;
  uint _3 = _1 >> 2u;
  uint _4 = (_1 & 3u) * 8u;
  metal::atomic_fetch_and_explicit(reinterpret_cast<threadgroup metal::atomic_uint*>(&tile.elements[_3]), ~(255u << (_4 & 31u)), metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<threadgroup metal::atomic_uint*>(&tile.elements[_3]), ((i.elements[(_2 + 12u) >> 2u] >> (((_2 + 12u) & 3u) * 8u)) & 255u) << (_4 & 31u), metal::memory_order_relaxed);
  uint _5 = id;
  uint _6 = metal::min(id, tint_host_values.tint_size_0_0 / 4u * 4u - 8u - 1u);
  uint _7 = (_6 + 8u) >> 2u;
  uint _8 = ((_6 + 8u) & 3u) * 8u;
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[_7]), ~(255u << (_8 & 31u)), metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[_7]), ((((i.elements[(_5 + 8u) >> 2u] >> (((_5 + 8u) & 3u) * 8u)) & 255u) + (uint(as_type<int>(as_type<uint>(int(i.elements[0] >> 8u)) << 24u) >> 24u) & 255u)) & 255u) << (_8 & 31u), metal::memory_order_relaxed);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint _9 = 3u - id;
  uint _10 = tile.elements[_9 >> 2u];
  uint _11 = metal::min(id + 4u, tint_host_values.tint_size_0_0 / 4u * 4u - 8u - 1u);
  uint _12 = (_11 + 8u) >> 2u;
  uint _13 = ((_11 + 8u) & 3u) * 8u;
  metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[_12]), ~(255u << (_13 & 31u)), metal::memory_order_relaxed);
  metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[_12]), ((((_10 >> ((_9 & 3u) * 8u)) & 255u) - (uint(as_type<int>(as_type<uint>(int(u.elements[0].x >> 0u)) << 24u) >> 24u) & 255u)) & 255u) << (_13 & 31u), metal::memory_order_relaxed);
  if (id == 0u) {
    metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[0]), 4294967040u, metal::memory_order_relaxed);
    metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[0]), (uint(as_type<int>(as_type<uint>(int(i.elements[0] >> 24u)) << 24u) >> 24u) & 255u) << 0u, metal::memory_order_relaxed);
    uint _14 = id;
    uint _15 = i.elements[(_14 + 2u) >> 1u];
    uint _16 = ((_14 + 2u) & 1u) * 16u;
    uint _17 = id + 1u;
    uint _18 = i.elements[(_17 + 2u) >> 1u];
    uint _19 = ((_17 + 2u) & 1u) * 16u;
    metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[0]), 65535u, metal::memory_order_relaxed);
    metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[0]), (uint(as_type<int>((as_type<uint>(as_type<int>((as_type<uint>(as_type<int>((as_type<uint>(as_type<int>(as_type<uint>(int(_15 >> _16)) << 16u) >> 16u) + as_type<uint>(as_type<int>(as_type<uint>(int(_18 >> _19)) << 16u) >> 16u)) << 16u) >> 16u) + as_type<uint>(as_type<int>(as_type<uint>(int(u.elements[0].x >> 16u)) << 16u) >> 16u)) << 16u) >> 16u) + as_type<uint>(int((u.elements[0].x >> 8u) & 255u))) << 16u) >> 16u) & 65535u) << 16u, metal::memory_order_relaxed);
    uint _20 = id + 2u;
    uint4 _21 = uint4((i.elements[_20] >> 0u) & 255u, (i.elements[_20] >> 8u) & 255u, (i.elements[_20] >> 16u) & 255u, (i.elements[_20] >> 24u) & 255u).zwyx;
    o[1] = _21.x | (_21.y << 8u) | (_21.z << 16u) | (_21.w << 24u);
    uint _22 = tile.elements[0];
    uint _23 = metal::min(8u, tint_host_values.tint_size_0_0 / 4u * 4u - 8u - 1u);
    uint _24 = (_23 + 8u) >> 2u;
    uint _25 = ((_23 + 8u) & 3u) * 8u;
    metal::atomic_fetch_and_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[_24]), ~(255u << (_25 & 31u)), metal::memory_order_relaxed);
    metal::atomic_fetch_or_explicit(reinterpret_cast<device metal::atomic_uint*>(&o[_24]), ((_22 >> 0u) & 255u) << (_25 & 31u), metal::memory_order_relaxed);
  }
}
