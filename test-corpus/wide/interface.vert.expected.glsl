#version 450

layout(location = 0) in dvec4 position;
layout(location = 0) flat out dvec3 world[2];
layout(location = 4) out float scale;
layout(location = 2) in dvec3 basis;
layout(location = 4) in dvec3 basis_1;

void main() {
  world = dvec3[2](dmat2x3(basis, basis_1)[0], dmat2x3(basis, basis_1) * position.xy);
  scale = 2.0;
  gl_Position = vec4(position);
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
