// main (fragment) --glsl-version 310es
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DArrayShadow cascades_comparing_fs;
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 result;

void main() {
  result = textureGather(cascades_comparing_fs, vec3(p.xy, 1.0), p.z);
}

// main (fragment) --glsl-version 330
#version 330
#extension GL_ARB_gpu_shader5 : require

uniform sampler2DArrayShadow cascades_comparing_fs;
in vec3 tint_varying_0;
layout(location = 0) out vec4 result;

void main() {
  result = textureGather(cascades_comparing_fs, vec3(tint_varying_0.xy, 1.0), tint_varying_0.z);
}
