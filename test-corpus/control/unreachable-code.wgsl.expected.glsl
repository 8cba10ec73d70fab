#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

uint pick(bool first) {
  if (first) {
    return 1u;
  } else {
    return 2u;
  }
}

void main() {
  out_[0] = pick(inp[0] == 1u);
  out_[1] = 1u;
}
