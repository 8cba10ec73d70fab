#version 300 es
precision highp float;
precision highp int;

uniform highp sampler2D textures_0_fs;
uniform highp sampler2D textures_1_fs;
uniform highp sampler2D textures_2_fs;
in vec2 tint_varying_0;
flat in int tint_varying_1;
layout(location = 0) out vec4 color;

void main() {
  vec4 _1;
  switch (min(uint(tint_varying_1), 2u)) {
    case 0u: {
      _1 = texture(textures_0_fs, tint_varying_0);
      break;
    }
    case 1u: {
      _1 = texture(textures_1_fs, tint_varying_0);
      break;
    }
    default: {
      _1 = texture(textures_2_fs, tint_varying_0);
      break;
    }
  }
  color = _1 + texture(textures_1_fs, tint_varying_0);
}
