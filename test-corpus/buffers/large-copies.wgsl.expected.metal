#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Table {
  tint_array<tint_array<uint4, 2>, 32> rows;
  uint4 extra;
};
static_assert(sizeof(Table) == 1040, "layout");
static_assert(__builtin_offsetof(Table, extra) == 1024, "layout");

uint pick(Table whole, uint row) {
  tint_array<tint_array<uint4, 2>, 32> rows = whole.rows;
  return rows.elements[metal::min(row, 31u)].elements[1].z;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint3 one [[threadgroups_per_grid]],
    device tint_array<uint, 3>& out [[buffer(0)]],
    const device Table& table [[buffer(1)]]) {
  Table copy = table;
  out.elements[0] = copy.rows.elements[metal::min(one.x, 31u)].elements[1].y;
  out.elements[1] = pick(copy, one.x + 1u);
  Table changed = copy;
  changed.rows.elements[4].elements[0].z++;
  out.elements[2] = changed.rows.elements[4].elements[0].z;
}
