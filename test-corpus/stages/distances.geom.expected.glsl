#version 450

layout(lines_adjacency, invocations = 2) in;
layout(points, max_vertices = 1) out;
layout(std140, binding = 0) uniform Choice_block_gs {
  int chosen;
} Choice;
layout(location = 2) in mat2 turn[];
out float gl_ClipDistance[1];
layout(location = 0) in float extra[][2];
layout(location = 0) out float result;
layout(location = 1) out vec2 result_1;

void tint_finish_outputs() {
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

void main() {
  gl_Position = gl_in[min(uint(Choice.chosen), 3u)].gl_Position;
  uint v_gl_InvocationID = uint(gl_InvocationID);
  uint _1 = min(uint(int(v_gl_InvocationID)), 3u);
  gl_ClipDistance[0] = float[2](gl_in[_1].gl_ClipDistance[0], gl_in[_1].gl_ClipDistance[1])[min(uint(Choice.chosen), 1u)];
  result = extra[min(uint(Choice.chosen), 3u)][1] * 4.0;
  result_1 = turn[3][min(uint(Choice.chosen), 1u)];
  tint_finish_outputs();
  EmitVertex();
}
