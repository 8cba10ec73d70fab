// Arrays get their sizes from a later layout or from their indices, and run-time indices into
// vertices and distances are kept in bounds.
// flags: --glsl-version 450 --last-stage geometry
// flags: --format hlsl --last-stage geometry
#version 450
in gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[2]; } gl_in[];
layout(location = 0) in Extra { float weights[]; } extra[];
layout(location = 2) in mat2 turn[];
layout(location = 0) out struct { float weight; vec2 axis; } result;
layout(push_constant) uniform Choice { int chosen; };

layout(lines_adjacency, invocations = 2) in;
layout(points, max_vertices = 1) out;

void main() {
  gl_Position = gl_in[chosen].gl_Position;
  gl_ClipDistance[0] = gl_in[gl_InvocationID].gl_ClipDistance[chosen];
  result.weight = extra[chosen].weights[1] * gl_in.length();
  result.axis = turn[3][chosen];
  EmitVertex();
}
