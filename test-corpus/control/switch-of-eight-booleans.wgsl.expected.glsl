#version 310 es

layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[8];
};

bool same(bool flag) {
  return flag;
}

bool is_opaque(uint kind) {
  switch (kind) {
    case 0u:
    case 2u:
    case 3u:
    case 6u: {
      return true;
    }
    case 1u:
    case 4u:
    case 5u:
    case 7u: {
      return false;
    }
    default: {
      return inp[0] > 3u;
    }
  }
}

void main() {
  bool is_solid = false;
  switch (inp[gl_LocalInvocationIndex]) {
    case 0u:
    case 2u:
    case 4u: {
      is_solid = same(true);
      break;
    }
    case 5u: {
      for (int i = 0; i < 2; i++) {
        is_solid = true;
      }
      break;
    }
    default: {
      is_solid = inp[gl_LocalInvocationIndex] == 6u;
      break;
    }
  }
  out_[gl_LocalInvocationIndex] = uint(is_opaque(inp[gl_LocalInvocationIndex])) + 2u * uint(is_solid);
}
