#version 300 es

layout(std140) uniform Grid_block_vs {
  uvec4 Grid_vs[1];
};
layout(location = 0) in uvec2 cell;
flat out int tint_varying_0;

void main() {
  tint_varying_0 = (int(Grid_vs[0].x >> 16u) << 16u >> 16u) + (int(cell.y) << 16u >> 16u) << 16u >> 16u;
  gl_Position = vec4(vec2(cell * uvec2(Grid_vs[0].x >> 0u & 255u, Grid_vs[0].x >> 8u & 255u) & uvec2(65535u)) / 256.0, 0.0, 1.0);
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
