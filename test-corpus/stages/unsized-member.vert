// A member without a size, in an array of output blocks, is as long as its largest index demands.
#version 450
layout(location = 0) out Light { float cascades[]; vec2 uv; } lights[2];

void main() {
  lights[gl_VertexIndex].cascades[1] = 1;
  lights[1].uv = vec2(2);
}
