#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Cell {
  metal::atomic_int count;
  tint_array<float2, 3> weights;
};
static_assert(sizeof(Cell) == 32, "layout");
static_assert(__builtin_offsetof(Cell, weights) == 8, "layout");

struct Plain {
  uint3 a;
  metal::float2x2 b;
};
static_assert(sizeof(Plain) == 32, "layout");
static_assert(__builtin_offsetof(Plain, b) == 16, "layout");

[[max_total_threads_per_threadgroup(8)]] kernel void main_(
    uint index [[thread_index_in_threadgroup]],
    device tint_array<metal::atomic_uint, 2>& out [[buffer(0)]],
    threadgroup tint_array<tint_array<uint, 5>, 6>& grid [[threadgroup(0)]],
    threadgroup tint_array<Cell, 10>& cells [[threadgroup(1)]],
    threadgroup tint_array<uint, 8>& lanes [[threadgroup(2)]],
    threadgroup Plain& plain [[threadgroup(3)]]) {
  if (index < 1u) {
    plain = Plain{};
  }
  lanes.elements[index] = 0u;
  for (uint i = index; i < 10u; i += 8u) {
    metal::atomic_store_explicit(&cells.elements[i].count, 0, metal::memory_order_relaxed);
  }
  for (uint i = index; i < 30u; i += 8u) {
    grid.elements[i / 5u].elements[i % 5u] = 0u;
    cells.elements[i / 3u].weights.elements[i % 3u] = float2(0.0f);
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  uint bits = lanes.elements[index] | plain.a.z | as_type<uint>(plain.b[1].y);
  for (int i = 0; i < 30; i++) {
    uint _1 = bits;
    int _2 = i;
    uint _3 = grid.elements[i / 5].elements[as_type<int>(as_type<uint>(_2) - as_type<uint>(_2 / 5) * 5u)];
    bits = _1 | (_3 | uint(metal::atomic_load_explicit(&cells.elements[i / 3].count, metal::memory_order_relaxed)));
    int _4 = i;
    bits |= as_type<uint>(cells.elements[i / 3].weights.elements[as_type<int>(as_type<uint>(_4) - as_type<uint>(_4 / 3) * 3u)].y);
  }
  metal::atomic_fetch_or_explicit(&out.elements[0], bits, metal::memory_order_relaxed);
  metal::atomic_fetch_add_explicit(&out.elements[1], 1u, metal::memory_order_relaxed);
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  lanes.elements[index] = 1u;
  if (index == 0u) {
    plain = Plain{uint3(1u), metal::float2x2(float2(1.0f), float2(1.0f))};
    for (int i = 0; i < 30; i++) {
      int _5 = i;
      grid.elements[i / 5].elements[as_type<int>(as_type<uint>(_5) - as_type<uint>(_5 / 5) * 5u)] = 1u;
      metal::atomic_store_explicit(&cells.elements[i / 3].count, 1, metal::memory_order_relaxed);
      int _6 = i;
      cells.elements[i / 3].weights.elements[as_type<int>(as_type<uint>(_6) - as_type<uint>(_6 / 3) * 3u)] = float2(1.0f);
    }
  }
}
