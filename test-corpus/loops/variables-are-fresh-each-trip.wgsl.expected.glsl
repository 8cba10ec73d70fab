#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint i = 0u;
  uint count;
  uint table[3];
  for (bool again = false; ; again = true) {
    if (again) {
      uint extra = 0u;
      extra += 2u * count;
      out_[1] += table[0] + table[1] + table[2];
      out_[2] += extra;
      i++;
      if (i == inp[3]) {
        break;
      }
    }
    count = 0u;
    table = uint[3](0u, 0u, 0u);
    count++;
    uint _1 = min(i, 2u);
    table[_1]++;
    out_[0] += count;
    if (i == inp[1]) {
      continue;
    }
  }
}
