// main (compute)
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

uint tint_rem_u32(uint a, uint b) {
  uint divisor = b == 0u ? 1u : b;
  return a % divisor;
}

void main() {
  uint a = inp[1];
  uint b = inp[2];
  uint c = inp[3];
  for (uint i = 0u; i < inp[5]; i++) {
    uint first = a;
    a = b;
    b = c;
    c = first;
  }
  out_[0] = a;
  out_[1] = b;
  out_[2] = c;
  uint x = 6u * inp[8];
  uint y = 2u * inp[9];
  while (y != 0u) {
    uint rest = tint_rem_u32(x, y);
    x = y;
    y = rest;
  }
  out_[3] = x;
}

// main (compute) -O
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

uint tint_rem_u32(uint a, uint b) {
  uint divisor = b == 0u ? 1u : b;
  return a % divisor;
}

void main() {
  uint a = inp[1];
  uint b = inp[2];
  uint c = inp[3];
  uint i = 0u;
  if (i < inp[5]) {
    do {
      uint _1 = a;
      a = b;
      b = c;
      c = _1;
      i++;
    } while (i < inp[5]);
  }
  out_[0] = a;
  out_[1] = b;
  out_[2] = c;
  uint x = inp[8] * 6u;
  uint y = inp[9] * 2u;
  uint x_1 = x;
  uint y_1 = y;
  if (y_1 != 0u) {
    do {
      uint _2 = tint_rem_u32(x_1, y_1);
      x_1 = y_1;
      y_1 = _2;
    } while (y_1 != 0u);
  }
  out_[3] = x_1;
}
