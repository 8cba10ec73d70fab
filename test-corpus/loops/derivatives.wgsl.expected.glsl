#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D heights_smoothly_fs;
layout(location = 0) in vec2 start;
layout(location = 0) out vec2 result;

float height(vec2 at) {
  return texture(heights_smoothly_fs, at).x;
}

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  vec2 at = start;
  uvec2 trips = uvec2(0u);
  while (height(at) > at.x) {
    if (tint_give_up(trips)) {
      break;
    }
    for (int i = 0; i < int(clamp(start.y, -2147483600.0, 2147483500.0)); i++) {
      at *= 0.5;
    }
  }
  result = at;
}
