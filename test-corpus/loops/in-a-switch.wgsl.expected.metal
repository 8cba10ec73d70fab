#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Table {
  tint_array<uint, 70> rows;
};

void tint_fill(thread Table& whole) {
  for (uint i = 0u; i < 70u; i++) {
    whole.rows.elements[i] = 0u;
  }
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<int, 3>& words [[buffer(0)]]) {
  Table table;
  tint_fill(table);
  table.rows.elements[metal::min(uint(words.elements[0]), 69u)] = 9u;
  int _1 = words.elements[0];
  switch (as_type<int>(as_type<uint>(_1) - as_type<uint>(_1 / 4) * 4u)) {
    case 3: {
      int _2 = words.elements[1];
      switch (as_type<int>(as_type<uint>(_2) - as_type<uint>(_2 / 4) * 4u)) {
        case 0: {
          while (table.rows.elements[3] > 0u) {
            words.elements[2] = int(table.rows.elements[metal::min(uint(words.elements[0]), 69u)] + table.rows.elements[metal::min(uint(words.elements[1]), 69u)]);
            break;
          }
          break;
        }
        default: {
          if (words.elements[2] == 0) {
            break;
          }
          words.elements[2] = 1;
          break;
        }
      }
      break;
    }
    default: {
      break;
    }
  }
}
