#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[6];
};
layout(std430, binding = 1) buffer numbers_block {
  uint numbers[16];
};

void main() {
  uint i = 0u;
  uint i_1;
  while (true) {
    uint _1 = numbers[min(i * 3u, 15u)];
    out_[min(i, 5u)] = _1 == 0u ? numbers[0] : _1 < 5u ? numbers[1] : numbers[2];
    uint i_2 = i + 1u;
    if (i_2 == 3u) {
      i_1 = i_2;
      break;
    }
    i = i_2;
  }
  uint result;
  switch (0u) {
    default: {
      bool returned = false;
      uint result_1 = 0u;
      uint i_2 = 0u;
      bool returned_1;
      uint result_2;
      while (true) {
        if (i_2 >= 8u) {
          returned_1 = returned;
          result_2 = result_1;
          break;
        }
        bool returned_2;
        uint result_3;
        switch (numbers[i_2] ^ numbers[5]) {
          case 0u: {
            returned_2 = true;
            result_3 = i_2;
            break;
          }
          default: {
            returned_2 = returned;
            result_3 = result_1;
            break;
          }
        }
        if (returned_2) {
          returned_1 = returned_2;
          result_2 = result_3;
          break;
        }
        returned = returned_2;
        result_1 = result_3;
        i_2++;
      }
      if (returned_1) {
        result = result_2;
        break;
      }
      result = 99u;
      break;
    }
  }
  out_[3] = result;
  uint result_1;
  switch (0u) {
    default: {
      bool returned = false;
      uint result_2 = 0u;
      uint i_2 = 0u;
      bool returned_1;
      uint result_3;
      while (true) {
        if (i_2 >= 8u) {
          returned_1 = returned;
          result_3 = result_2;
          break;
        }
        bool returned_2;
        uint result_4;
        switch (numbers[i_2] ^ numbers[12]) {
          case 0u: {
            returned_2 = true;
            result_4 = i_2;
            break;
          }
          default: {
            returned_2 = returned;
            result_4 = result_2;
            break;
          }
        }
        if (returned_2) {
          returned_1 = returned_2;
          result_3 = result_4;
          break;
        }
        returned = returned_2;
        result_2 = result_4;
        i_2++;
      }
      if (returned_1) {
        result_1 = result_3;
        break;
      }
      result_1 = 99u;
      break;
    }
  }
  out_[4] = result_1;
  out_[5] = i_1 + 1u;
}
