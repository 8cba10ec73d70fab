#version 310 es
precision highp float;
precision highp int;

layout(std430, binding = 0) buffer steps_block_fs {
  uint steps_fs;
};
layout(location = 0) in vec2 start;
layout(location = 0) out vec4 result;
bool tint_discarded = false;

void main() {
  vec2 z = start;
  for (int i = 0; i < 8; i++) {
    if (dot(z, z) > 4.0) {
      tint_discarded = true;
    }
    z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + start;
    uint _1 = !tint_discarded ? atomicAdd(steps_fs, 1u) : 0u;
  }
  int halvings = 0;
  while (true) {
    z *= 0.5;
    if (z.x < -1.0) {
      tint_discarded = true;
    }
    halvings++;
    if (halvings == 2) {
      break;
    }
  }
  result = vec4(z, fwidth(z));
  if (tint_discarded) {
    discard;
  }
}
