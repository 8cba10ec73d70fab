#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Table {
  tint_array<tint_array<uint4, 2>, 33> rows;
};
static_assert(sizeof(Table) == 1056, "layout");

uint pick(uint row, const device Table& table) {
  return table.rows.elements[metal::min(row, 32u)].elements[1].z;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint3 one [[threadgroups_per_grid]],
    device tint_array<uint, 3>& out [[buffer(0)]],
    const device Table& table [[buffer(1)]]) {
  out.elements[0] = table.rows.elements[metal::min(one.x, 32u)].elements[1].y;
  out.elements[1] = pick(one.x + 1u, table);
  Table changed = table;
  changed.rows.elements[4].elements[0].z++;
  out.elements[2] = changed.rows.elements[4].elements[0].z;
}
