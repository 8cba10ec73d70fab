#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint words[];
} result;

void main() {
  bool escaping = false;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  uint x = 1u;
  uint y = 2u;
  uint i = 0u;
  uint _1 = 1u;
  uint _2;
  uint i_1;
  uint x_1;
  uint y_1;
  while (true) {
    if (laps_left == 0u) {
      _2 = 0u;
      i_1 = 0u;
      x_1 = 0u;
      y_1 = 0u;
      break;
    }
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    switch (i) {
      case 3u: {
        escaping = true;
        break;
      }
      default: {
        break;
      }
    }
    if (escaping) {
      escaping = false;
      _2 = _1;
      i_1 = i;
      x_1 = x;
      y_1 = y;
      break;
    }
    uint odd = i & 1u;
    uint _3 = x;
    x = y;
    y = _3;
    i++;
    _1 = odd == 1u ? _1 + 100u : _1;
  }
  bool _4 = _2 > 100u;
  uint _5;
  switch (0) {
    default: {
      if (_4) {
        if (i_1 < 2u) {
          _5 = 1u;
          break;
        }
        _5 = _2 + i_1;
        break;
      } else {
        _5 = 0u;
        break;
      }
      break;
    }
  }
  result.words[0] = x_1;
  result.words[min(1u, uint(result.words.length()) - 1u)] = y_1;
  result.words[min(2u, uint(result.words.length()) - 1u)] = i_1;
  result.words[min(3u, uint(result.words.length()) - 1u)] = _5;
}
