#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint words[];
} result;

void main() {
  uint last = uint(result.words.length()) - 1u;
  for (uint i = 0u; i < 6u; i++) {
    uint digits;
    switch (i) {
      case 1u:
      case 3u:
      default: {
        uint _1 = i == 1u ? 1u : 0u;
        uint _2;
        if (i != 3u) {
          uint _3 = _1 * 10u + 2u;
          if (i == 2u) {
            digits = _3;
            break;
          }
          _2 = _3;
        } else {
          _2 = 0u;
        }
        digits = _2 * 10u + 3u;
        break;
      }
      case 4u: {
        continue;
      }
    }
    result.words[min(i, last)] = digits;
  }
}
