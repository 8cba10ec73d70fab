#version 450

layout(location = 0) in vec2 places[2];
layout(location = 2, component = 1) in float depth;
layout(location = 3) flat in float face;
layout(location = 0) out vec4 color;

void main() {
  vec2 _1 = interpolateAtSample(places[1], 2);
  color.x = _1.x;
  color.y = _1.y;
  color.z = interpolateAtOffset(depth, vec2(0.25));
  color.w = interpolateAtCentroid(face);
}
