#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D heights_smoothly_fs;
layout(location = 0) in vec2 start;
layout(location = 0) out vec2 result;

float height(vec2 at) {
  return texture(heights_smoothly_fs, at).x;
}

void main() {
  vec2 at = start;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (height(at) > at.x && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    for (int i = 0; i < int(clamp(start.y, -2147483600.0, 2147483500.0)); i++) {
      at *= 0.5;
    }
  }
  result = at;
}
