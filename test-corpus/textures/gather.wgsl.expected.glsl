// main (fragment) --glsl-version 310es
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D color_plain_fs;
layout(binding = 1) uniform highp sampler2DArrayShadow cascades_comparing_fs;
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 result;

void main() {
  vec4 green = textureGatherOffset(color_plain_fs, p.xy, ivec2(1, 0), 1);
  result = green * textureGather(cascades_comparing_fs, vec3(p.xy, 1.0), p.z);
}

// main (fragment) --glsl-version 300es
#version 300 es
precision highp float;
precision highp int;

uniform highp sampler2D color_plain_fs;
uniform highp sampler2DArrayShadow cascades_comparing_fs;
in vec3 tint_varying_0;
layout(location = 0) out vec4 result;

void main() {
  vec2 extent = vec2(textureSize(color_plain_fs, 0));
  vec2 first_centre = floor(tint_varying_0.xy * extent - 0.5) + 0.5;
  vec4 green = vec4(textureLodOffset(color_plain_fs, (first_centre + vec2(0.0, 1.0)) / extent, 0.0, ivec2(1, 0)).y, textureLodOffset(color_plain_fs, (first_centre + vec2(1.0)) / extent, 0.0, ivec2(1, 0)).y, textureLodOffset(color_plain_fs, (first_centre + vec2(1.0, 0.0)) / extent, 0.0, ivec2(1, 0)).y, textureLodOffset(color_plain_fs, (first_centre + vec2(0.0)) / extent, 0.0, ivec2(1, 0)).y);
  float _1 = tint_varying_0.z;
  vec2 extent_1 = vec2(textureSize(cascades_comparing_fs, 0).xy);
  vec2 first_centre_1 = floor(tint_varying_0.xy * extent_1 - 0.5) + 0.5;
  result = green * vec4(textureGrad(cascades_comparing_fs, vec4((first_centre_1 + vec2(0.0, 1.0)) / extent_1, 1.0, _1), vec2(0.0), vec2(0.0)), textureGrad(cascades_comparing_fs, vec4((first_centre_1 + vec2(1.0)) / extent_1, 1.0, _1), vec2(0.0), vec2(0.0)), textureGrad(cascades_comparing_fs, vec4((first_centre_1 + vec2(1.0, 0.0)) / extent_1, 1.0, _1), vec2(0.0), vec2(0.0)), textureGrad(cascades_comparing_fs, vec4((first_centre_1 + vec2(0.0)) / extent_1, 1.0, _1), vec2(0.0), vec2(0.0)));
}
