#version 310 es

layout(local_size_x = 6) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[6];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[8];
};

bool is_solid(int kind) {
  switch (kind) {
    case -1:
    case 1:
    case 2:
    case 4: {
      return true;
    }
    default: {
      return inp[0] > 3u;
    }
  }
}

void main() {
  out_[gl_LocalInvocationIndex] = uint(is_solid(int(inp[gl_LocalInvocationIndex]) - 1));
}
