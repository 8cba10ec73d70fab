#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint i = 0u;
  uint count;
  tint_array<uint, 3> table;
  for (bool again = false; ; again = true) {
    if (again) {
      uint extra = 0u;
      extra += 2u * count;
      out.elements[1] += table.elements[0] + table.elements[1] + table.elements[2];
      out.elements[2] += extra;
      i++;
      if (i == inp.elements[3]) {
        break;
      }
    }
    count = 0u;
    table = tint_array<uint, 3>{};
    count++;
    uint _1 = metal::min(i, 2u);
    table.elements[_1]++;
    out.elements[0] += count;
    if (i == inp.elements[1]) {
      continue;
    }
  }
}
