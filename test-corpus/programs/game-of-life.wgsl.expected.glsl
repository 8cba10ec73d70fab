#version 310 es

layout(local_size_x = 5, local_size_y = 5) in;
layout(std430, binding = 0) buffer next_block {
  uint next[];
};
layout(std430, binding = 1) buffer current_block {
  uint current[];
};

int index(ivec2 cell) {
  ivec2 _1 = cell - cell / 5 * 5 + 5;
  ivec2 wrapped = _1 - _1 / 5 * 5;
  return wrapped.y * 5 + wrapped.x;
}

void main() {
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  uint neighbours = 0u;
  uint last = uint(current.length()) - 1u;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      if (x == 0 && y == 0) {
        continue;
      }
      neighbours += current[min(uint(index(cell + ivec2(x, y))), last)];
    }
  }
  bool is_alive = current[min(uint(index(cell)), uint(current.length()) - 1u)] == 1u;
  next[min(uint(index(cell)), uint(next.length()) - 1u)] = uint(neighbours == 3u || is_alive && neighbours == 2u);
}
