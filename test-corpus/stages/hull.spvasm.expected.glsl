#version 450

layout(vertices = 2) out;
layout(location = 0) out float weights[];

void main() {
  gl_out[gl_InvocationID].gl_Position = vec4(0.0);
  weights[gl_InvocationID] = float[2](0.5, 1.0)[min(uint(gl_InvocationID), 1u)];
  barrier();
  gl_out[gl_InvocationID].gl_Position.x = weights[0];
  barrier();
}
