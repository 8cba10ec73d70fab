#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D layers_0_fs;
layout(binding = 1) uniform highp sampler2D layers_1_fs;
layout(location = 0) in vec2 given_at;
layout(location = 1) in vec4 given_tint;
layout(location = 0) out vec4 color;

vec4 second(vec2 _1) {
  return texture(layers_1_fs, _1);
}

void main() {
  color = (texture(layers_0_fs, given_at) + second(given_at)) * given_tint;
}
