#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint words[];
} result;

void fill(inout uint target[10]) {
  uint i = 0u;
  while (true) {
    target[min(i, 9u)] = i * i;
    uint _1 = i + 1u;
    bool _2 = _1 == 10u;
    if (_2) {
      break;
    }
    i = _1;
  }
}

void main() {
  uint squares[10] = uint[10](0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
  fill(squares);
  uint _1 = squares[9];
  result.words[0] = 10u;
  result.words[min(1u, uint(result.words.length()) - 1u)] = _1;
}
