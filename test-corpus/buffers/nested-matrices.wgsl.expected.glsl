#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform grid_block {
  mat2x3 grid[1][1];
};
layout(std430, binding = 0) buffer column_block {
  vec3 column;
};

void main() {
  column = grid[0][0][1];
}
