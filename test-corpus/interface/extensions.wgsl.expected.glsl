// vs (vertex) --glsl-version 310es
#version 310 es
#extension GL_EXT_clip_cull_distance : require

layout(location = 0) in vec4 position;
out float gl_ClipDistance[2];
vec3 shade;
layout(location = 1) in vec3 shade_1;
layout(location = 0) out vec3 shade_2;

vec3 tint_quantizeToF16_vec3f32(vec3 x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(x.xy));
  vec2 _2 = unpackHalf2x16(packHalf2x16(vec2(x.z)));
  return vec3(_1, _2.x);
}

void main() {
  gl_Position = position;
  gl_ClipDistance = float[2](position.x, -position.y);
  shade = tint_quantizeToF16_vec3f32(shade_1);
  shade_2 = shade;
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// fs (fragment) --glsl-version 310es
#version 310 es
#extension GL_EXT_blend_func_extended : require
precision highp float;
precision highp int;

vec4 color;
vec4 factor;
layout(location = 0) in vec3 shade;
layout(location = 0) out vec4 color_1;
layout(location = 0, index = 1) out vec4 factor_1;

vec3 tint_quantizeToF16_vec3f32(vec3 x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(x.xy));
  vec2 _2 = unpackHalf2x16(packHalf2x16(vec2(x.z)));
  return vec3(_1, _2.x);
}

void main() {
  vec3 _1 = tint_quantizeToF16_vec3f32(shade);
  color = vec4(_1, 1.0);
  factor = vec4(_1.x);
  color_1 = color;
  factor_1 = factor;
}

// vs (vertex) --glsl-version 460
#version 460

layout(location = 0) in vec4 position;
out float gl_ClipDistance[2];
vec3 shade;
layout(location = 1) in vec3 shade_1;
layout(location = 0) out vec3 shade_2;

vec3 tint_quantizeToF16_vec3f32(vec3 x) {
  return vec3(unpackHalf2x16(packHalf2x16(x.xy)), unpackHalf2x16(packHalf2x16(vec2(x.z))).x);
}

void main() {
  gl_Position = position;
  gl_ClipDistance = float[2](position.x, -position.y);
  shade = tint_quantizeToF16_vec3f32(shade_1);
  shade_2 = shade;
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// fs (fragment) --glsl-version 460
#version 460

vec4 color;
vec4 factor;
layout(location = 0) in vec3 shade;
layout(location = 0) out vec4 color_1;
layout(location = 0, index = 1) out vec4 factor_1;

vec3 tint_quantizeToF16_vec3f32(vec3 x) {
  return vec3(unpackHalf2x16(packHalf2x16(x.xy)), unpackHalf2x16(packHalf2x16(vec2(x.z))).x);
}

void main() {
  vec3 _1 = tint_quantizeToF16_vec3f32(shade);
  color = vec4(_1, 1.0);
  factor = vec4(_1.x);
  color_1 = color;
  factor_1 = factor;
}
