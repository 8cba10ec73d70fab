// vs (vertex) --glsl-version 310es
#version 310 es
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_EXT_clip_cull_distance : require

struct Varyings {
  vec4 position;
  float clip[2];
  f16vec3 shade;
};

layout(location = 0) in vec4 position;
out float gl_ClipDistance[2];
f16vec3 shade;
layout(location = 1) in vec3 shade_1;
layout(location = 0) out vec3 shade_2;

void main() {
  Varyings _1 = Varyings(position, float[2](position.x, -position.y), f16vec3(shade_1));
  gl_Position = _1.position;
  gl_ClipDistance = _1.clip;
  shade = _1.shade;
  shade_2 = vec3(shade);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// fs (fragment) --glsl-version 310es
#version 310 es
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_EXT_blend_func_extended : require
precision highp float;
precision highp int;

struct Blend {
  f16vec4 color;
  f16vec4 factor;
};

f16vec4 color;
f16vec4 factor;
layout(location = 0) in vec3 shade;
layout(location = 0, index = 0) out vec4 color_1;
layout(location = 0, index = 1) out vec4 factor_1;

void main() {
  f16vec3 _1 = f16vec3(shade);
  float16_t _2 = float16_t(1.0);
  Blend _3 = Blend(f16vec4(_1, _2), f16vec4(_1.x));
  color = _3.color;
  factor = _3.factor;
  color_1 = vec4(color);
  factor_1 = vec4(factor);
}

// vs (vertex) --glsl-version 460
#version 460
#extension GL_AMD_gpu_shader_half_float : require

struct Varyings {
  vec4 position;
  float clip[2];
  f16vec3 shade;
};

layout(location = 0) in vec4 position;
out float gl_ClipDistance[2];
f16vec3 shade;
layout(location = 1) in vec3 shade_1;
layout(location = 0) out vec3 shade_2;

void main() {
  Varyings _1 = Varyings(position, float[2](position.x, -position.y), f16vec3(shade_1));
  gl_Position = _1.position;
  gl_ClipDistance = _1.clip;
  shade = _1.shade;
  shade_2 = vec3(shade);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// fs (fragment) --glsl-version 460
#version 460
#extension GL_AMD_gpu_shader_half_float : require

struct Blend {
  f16vec4 color;
  f16vec4 factor;
};

f16vec4 color;
f16vec4 factor;
layout(location = 0) in vec3 shade;
layout(location = 0, index = 0) out vec4 color_1;
layout(location = 0, index = 1) out vec4 factor_1;

void main() {
  f16vec3 _1 = f16vec3(shade);
  float16_t _2 = float16_t(1.0);
  Blend _3 = Blend(f16vec4(_1, _2), f16vec4(_1.x));
  color = _3.color;
  factor = _3.factor;
  color_1 = vec4(color);
  factor_1 = vec4(factor);
}
