#version 310 es

layout(local_size_x = 4) in;
layout(std430, binding = 0) buffer results_block {
  float results[4];
};
shared mat4x2 points;

void main() {
  if (gl_LocalInvocationIndex < 1u) {
    points = mat4x2(0.0);
  }
  memoryBarrierShared();
  barrier();
  if (gl_LocalInvocationIndex == 0u) {
    points = mat4x2(vec2(1.0, 2.0), vec2(3.0, 4.0), vec2(5.0, 6.0), vec2(7.0, 0.0));
  }
  memoryBarrierShared();
  barrier();
  results[gl_LocalInvocationIndex] = points[gl_LocalInvocationIndex][gl_LocalInvocationIndex % 2u];
}
