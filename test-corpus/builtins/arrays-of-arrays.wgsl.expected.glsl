#version 300 es
precision highp float;
precision highp int;

struct tint_Array {
  float elements[2];
};

layout(std140) uniform grid_block_fs {
  uvec4 grid_fs[6];
};
tint_Array weights[2] = tint_Array[2](tint_Array(float[2](1.0, 2.0)), tint_Array(float[2](3.0, 4.0)));
flat in uvec2 tint_varying_0;
layout(location = 0) out vec4 result;

float[2] last(tint_Array rows[2]) {
  return rows[1].elements;
}

void main() {
  tint_Array rows[2] = tint_Array[2](tint_Array(weights[min(tint_varying_0.x, 1u)].elements), tint_Array(last(weights)));
  rows[min(tint_varying_0.y, 1u)].elements[0] = 5.0;
  result = uintBitsToFloat(grid_fs[min(tint_varying_0.x, 2u) * 2u + min(tint_varying_0.y, 1u)]) * rows[1].elements[min(tint_varying_0.x, 1u)];
}
