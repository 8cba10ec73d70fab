#version 310 es

struct Cell {
  int count;
  vec2 weights[3];
};

struct Plain {
  uvec3 a;
  mat2 b;
};

layout(local_size_x = 4, local_size_y = 2) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[2];
};
shared uint grid[6][5];
shared Cell cells[10];
shared uint lanes[8];
shared Plain plain;

void main() {
  if (gl_LocalInvocationIndex < 1u) {
    plain = Plain(uvec3(0u), mat2(0.0));
  }
  lanes[gl_LocalInvocationIndex] = 0u;
  for (uint i = gl_LocalInvocationIndex; i < 10u; i += 8u) {
    atomicExchange(cells[i].count, 0);
  }
  for (uint i = gl_LocalInvocationIndex; i < 30u; i += 8u) {
    grid[i / 5u][i % 5u] = 0u;
    cells[i / 3u].weights[i % 3u] = vec2(0.0);
  }
  memoryBarrierShared();
  barrier();
  uint bits = lanes[gl_LocalInvocationIndex] | plain.a.z | floatBitsToUint(plain.b[1].y);
  for (int i = 0; i < 30; i++) {
    uint _1 = bits;
    int _2 = i;
    uint _3 = grid[i / 5][_2 - _2 / 5 * 5];
    bits = _1 | (_3 | uint(atomicOr(cells[i / 3].count, 0)));
    int _4 = i;
    bits |= floatBitsToUint(cells[i / 3].weights[_4 - _4 / 3 * 3].y);
  }
  atomicOr(out_[0], bits);
  atomicAdd(out_[1], 1u);
  memoryBarrierShared();
  barrier();
  lanes[gl_LocalInvocationIndex] = 1u;
  if (gl_LocalInvocationIndex == 0u) {
    plain = Plain(uvec3(1u), mat2(vec2(1.0), vec2(1.0)));
    for (int i = 0; i < 30; i++) {
      int _5 = i;
      grid[i / 5][_5 - _5 / 5 * 5] = 1u;
      atomicExchange(cells[i / 3].count, 1);
      int _6 = i;
      cells[i / 3].weights[_6 - _6 / 3 * 3] = vec2(1.0);
    }
  }
}
