#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

uint classify(int value) {
  uint kind = 0u;
  switch (value) {
    case -1: {
      kind++;
      break;
    }
    case 0:
    case 1:
    default: {
      kind += 2u;
      break;
    }
    case 2: {
      return 3u;
    }
    case 3: {
      break;
    }
    case -2147483647 - 1: {
      kind += 4u;
      break;
    }
  }
  return kind;
}

void main() {
  for (uint i = 0u; i < 6u; i++) {
    out_[i] = classify(int(inp[i]) - 1);
  }
  out_[6] = classify(int(inp[1] << 31u));
}
