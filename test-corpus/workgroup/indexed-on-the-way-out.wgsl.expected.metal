#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

struct Table {
  tint_array<uint, 2> slots;
  uint3 masks;
};
static_assert(sizeof(Table) == 32, "layout");
static_assert(__builtin_offsetof(Table, masks) == 16, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint own [[thread_index_in_threadgroup]],
    device uint* data [[buffer(0)]],
    constant TintHostValues& tint_host_values [[buffer(1)]],
    threadgroup Table& table [[threadgroup(0)]]) {
  table.masks = uint3(0u);
  for (uint i = 0u; i < 2u; i++) {
    table.slots.elements[i] = 0u;
  }
  table.slots.elements[data[metal::min(2u, tint_host_values.tint_size_0_0 / 4u - 1u)] & 1u] = 5u;
  table.slots.elements[0] = data[metal::min(3u, tint_host_values.tint_size_0_0 / 4u - 1u)];
  uint step = 6u;
  uint last = tint_host_values.tint_size_0_0 / 4u - 1u;
  for (int i = 0; i < 2; i++) {
    if (table.slots.elements[table.slots.elements[0] & 1u] != 0u) {
      uint _1 = table.slots.elements[0] & 1u;
      table.slots.elements[_1] += step;
      break;
    }
    step &= data[metal::min(4u, last)];
    switch (data[metal::min(3u, last)]) {
      case 1u:
      case 3u: {
        break;
      }
      case 0u: {
        break;
      }
      default: {
        step >>= 1u;
        break;
      }
    }
    table.masks >>= uint3(data[metal::min(own + 8u, last)]) & uint3(31u);
  }
  data[own] = table.slots.elements[1];
}
