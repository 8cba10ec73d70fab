// Stores into layouts that WGSL lacks: a gap at the start, wide strides, and row-major matrices.
// flags:
// flags: --format wgsl
// expect: 0 0 0 0  1.0 0 0 0  2.0 0 0 0  1.0 3.0 7.0 0  2.0 9.0 8.0 0  2.0 9.0 0 0  1.0 0 0 0  2.0 0 0 0
#version 450
layout(local_size_x = 1) in;
layout(std140, binding = 0) buffer Results {
  layout(offset = 16) float wide[2];
  layout(row_major) mat3x2 rows;
  vec2 picked;
  float copied[2];
};

void main() {
  uint one = gl_NumWorkGroups.x;
  wide = float[](1.0, 2.0);
  rows = mat3x2(1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
  rows[one + 1u] = vec2(7.0, 8.0);
  rows[one][one] = 9.0;
  picked = vec2(rows[0][one], rows[one].y);
  copied = wide;
}
