// Three or four 64-bit numbers take two locations.
// flags: --glsl-version 450
#version 450
layout(location = 0) in dvec4 position;
layout(location = 2) in dmat2x3 basis;
layout(location = 0) flat out dvec3 world[2];
layout(location = 4) out float scale;

void main() {
  world = dvec3[2](basis[0], basis * position.xy);
  scale = 2.0;
  gl_Position = vec4(position);
}
