#version 310 es

struct Table {
  uint rows[70];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer words_block {
  int words[3];
};
Table table;

void tint_fill(inout Table whole) {
  for (uint i = 0u; i < 70u; i++) {
    whole.rows[i] = 0u;
  }
}

void main() {
  tint_fill(table);
  table.rows[min(uint(words[0]), 69u)] = 9u;
  int _1 = words[0];
  switch (_1 - _1 / 4 * 4) {
    case 3: {
      int _2 = words[1];
      switch (_2 - _2 / 4 * 4) {
        case 0: {
          while (table.rows[3] > 0u) {
            words[2] = int(table.rows[min(uint(words[0]), 69u)] + table.rows[min(uint(words[1]), 69u)]);
            break;
          }
          break;
        }
        default: {
          if (words[2] == 0) {
            break;
          }
          words[2] = 1;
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
