#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Matrix {
  uint rows;
  uint columns;
  float cells[1];
};
static_assert(sizeof(Matrix) == 12, "layout");
static_assert(__builtin_offsetof(Matrix, columns) == 4, "layout");
static_assert(__builtin_offsetof(Matrix, cells) == 8, "layout");

struct TintHostValues {
  uint tint_size_0_0;
  uint tint_size_0_1;
  uint tint_size_0_2;
};
static_assert(sizeof(TintHostValues) == 12, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_1) == 4, "layout");
static_assert(__builtin_offsetof(TintHostValues, tint_size_0_2) == 8, "layout");

float cell(uint row, uint column, const device Matrix& left, constant TintHostValues& tint_host_values) {
  if (row >= left.rows || column >= left.columns) {
    return 0.0f;
  }
  return left.cells[metal::min(row * left.columns + column, (tint_host_values.tint_size_0_1 - 8u) / 4u - 1u)];
}

float cell_1(uint row, uint column, const device Matrix& right, constant TintHostValues& tint_host_values) {
  if (row >= right.rows || column >= right.columns) {
    return 0.0f;
  }
  return right.cells[metal::min(row * right.columns + column, (tint_host_values.tint_size_0_2 - 8u) / 4u - 1u)];
}

[[max_total_threads_per_threadgroup(4)]] kernel void main_(
    uint3 id [[thread_position_in_grid]],
    uint3 lane [[thread_position_in_threadgroup]],
    device Matrix& product [[buffer(0)]],
    const device Matrix& left [[buffer(1)]],
    const device Matrix& right [[buffer(2)]],
    constant TintHostValues& tint_host_values [[buffer(3)]],
    threadgroup tint_array<tint_array<float, 2>, 2>& left_tile [[threadgroup(0)]],
    threadgroup tint_array<tint_array<float, 2>, 2>& right_tile [[threadgroup(1)]]) {
  float sum = 0.0f;
  for (uint start = 0u; start < metal::min(left.columns, 4294967294u); start += 2u) {
    left_tile.elements[lane.y].elements[lane.x] = cell(id.y, start + lane.x, left, tint_host_values);
    right_tile.elements[lane.y].elements[lane.x] = cell_1(start + lane.y, id.x, right, tint_host_values);
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
    for (uint k = 0u; k < 2u; k++) {
      sum += left_tile.elements[lane.y].elements[k] * right_tile.elements[k].elements[lane.x];
    }
    metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  }
  if (metal::all(id == uint3(0u))) {
    product.rows = left.rows;
    product.columns = right.columns;
  }
  if (id.y < left.rows && id.x < right.columns) {
    product.cells[metal::min(id.y * right.columns + id.x, (tint_host_values.tint_size_0_0 - 8u) / 4u - 1u)] = sum;
  }
}
