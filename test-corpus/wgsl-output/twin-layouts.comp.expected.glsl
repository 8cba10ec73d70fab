#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) buffer Results_block {
  uvec4 tint_padding_0;
  float wide[2];
  layout(row_major) mat3x2 rows;
  vec2 picked;
  float copied[2];
} Results;

void main() {
  uint one = gl_NumWorkGroups.x;
  Results.wide[0] = 1.0;
  Results.wide[1] = 2.0;
  Results.rows = mat3x2(vec2(1.0, 2.0), vec2(3.0, 4.0), vec2(5.0, 6.0));
  Results.rows[min(one + 1u, 2u)] = vec2(7.0, 8.0);
  Results.rows[min(one, 2u)][min(one, 1u)] = 9.0;
  Results.picked = vec2(Results.rows[0][min(one, 1u)], Results.rows[min(one, 2u)].y);
  float _1[2] = float[2](Results.wide[0], Results.wide[1]);
  Results.copied[0] = _1[0];
  Results.copied[1] = _1[1];
}
