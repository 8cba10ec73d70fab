// The invocations of a patch share their outputs, so none is copied. GLSL wants the barrier in
// `main`, and the vertex that is written named by `gl_InvocationID` itself.
// flags: --glsl-version 310es
// flags: --format spvasm
#version 450
layout(vertices = 3) out;

layout(location = 0) in vec3 normals[];
layout(location = 0) out Corner { vec3 normal; layout(location = 2) float span; } corners[];
layout(location = 3) patch out Edges { float lengths[2]; } edges[2];

void publish(int own) {
  gl_out[own].gl_Position = gl_in[own].gl_Position;
  corners[own].normal = normals[own];
  barrier();
}

void main() {
  publish(gl_InvocationID);
  float span = distance(gl_out[gl_InvocationID].gl_Position, gl_out[(gl_InvocationID + 1) % 3].gl_Position);
  corners[gl_InvocationID].span = span;
  gl_TessLevelOuter[gl_InvocationID] = span;
  gl_TessLevelInner[0] = gl_PatchVerticesIn;
  if (gl_InvocationID < 2) edges[gl_InvocationID].lengths[0] = span;
}
