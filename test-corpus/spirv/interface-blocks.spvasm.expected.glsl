// vertex (vertex) --glsl-version 460
#version 460

layout(std140, binding = 0) uniform push_block_vs {
  uvec4 tint_padding_0;
  float size;
} push;
layout(location = 0) in vec4 position;
int index = 0;
int base = 0;
layout(location = 1) centroid out vec4 sent_tint;
layout(location = 2) flat out int sent_index;
uniform uint tint_first_vertex_vs;

void main() {
  index = int(uint(gl_VertexID));
  base = int(tint_first_vertex_vs);
  gl_Position = position;
  gl_PointSize = push.size;
  int _1 = index;
  int _2 = base;
  sent_tint = position;
  sent_index = _1 - _2;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

// fragment (fragment) --glsl-version 460
#version 460

layout(early_fragment_tests) in;
layout(location = 2) flat in int received_index;
layout(location = 1) centroid in vec4 received_tint;
layout(location = 0) out vec4 color;

void main() {
  if (received_index == 0) {
    discard;
    return;
  }
  color = received_tint;
}
