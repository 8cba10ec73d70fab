#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint words[];
} result;
layout(std430, binding = 1) buffer data_block {
  uint data[24];
};

uint[3] tint_load_data_array(uint at) {
  uint value[3];
  for (uint i = 0u; i < 3u; i++) {
    value[i] = data[at + i * 3u];
  }
  return value;
}

void main() {
  uint last = uint(result.words.length()) - 1u;
  uint i = 0u;
  uint sum = 0u;
  uint _1;
  while (true) {
    uint _2 = data[i * 3u];
    uint _3 = sum + _2;
    data[i * 5u + 9u] = _3;
    result.words[min(i, last)] = _2;
    uint _4 = i + 1u;
    bool _5 = _4 < 3u;
    if (!_5) {
      _1 = _4;
      break;
    }
    i = _4;
    sum = _3;
  }
  result.words[min(3u, uint(result.words.length()) - 1u)] = tint_load_data_array(0u)[2] * _1;
}
