#version 300 es

int v_gl_InstanceIndex = 0;
flat out int tint_varying_6;
layout(location = 0) in mat2 basis;
out mat2 tint_varying_0[2];
out float tint_varying_4[2];
int v_gl_VertexIndex = 0;
uniform uint tint_first_instance_vs;
layout(location = 2) in vec2 offsets;
layout(location = 3) in vec2 offsets_1;

void main() {
  v_gl_InstanceIndex = int(uint(gl_InstanceID) + tint_first_instance_vs);
  v_gl_VertexIndex = int(uint(gl_VertexID));
  tint_varying_6 = v_gl_InstanceIndex;
  tint_varying_0[min(uint(tint_varying_6), 1u)] = basis;
  tint_varying_4[min(uint(tint_varying_6), 1u)] = 1.0;
  gl_Position = vec4(vec2[2](offsets, offsets_1)[min(uint(v_gl_VertexIndex), 1u)], 0.0, 1.0);
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
