// The invocations of a patch share their outputs, so none is copied.
// flags: --glsl-version 310es
// flags: --format spvasm
#version 450
layout(vertices = 3) out;

layout(location = 0) in vec3 normals[];
layout(location = 0) out Corner { vec3 normal; float span; } corners[];
layout(location = 3) patch out Edges { float lengths[2]; } edges[2];

void publish(int source) {
  gl_out[gl_InvocationID].gl_Position = gl_in[source].gl_Position;
  corners[gl_InvocationID].normal = normals[source];
}

void main() {
  publish(gl_InvocationID);
  barrier();
  float span = distance(gl_out[gl_InvocationID].gl_Position, gl_out[(gl_InvocationID + 1) % 3].gl_Position);
  corners[gl_InvocationID].span = span;
  gl_TessLevelOuter[gl_InvocationID] = span;
  gl_TessLevelInner[0] = gl_PatchVerticesIn;
  if (gl_InvocationID < 2) edges[gl_InvocationID].lengths[0] = span;
}
