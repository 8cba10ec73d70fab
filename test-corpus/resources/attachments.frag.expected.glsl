#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D albedo_fs;
layout(binding = 1) uniform highp usampler2DMS coverage_fs;
layout(location = 0) out vec4 colour;
ivec2 tint_pixel = ivec2(0);
uniform uint tint_samples_0_1_fs;

vec4 darken() {
  return texelFetch(albedo_fs, clamp(tint_pixel, ivec2(0), textureSize(albedo_fs, 0) - 1), 0) * 0.5;
}

void main() {
  tint_pixel = ivec2(gl_FragCoord.xy);
  colour = darken() * float(texelFetch(coverage_fs, clamp(tint_pixel, ivec2(0), textureSize(coverage_fs) - 1), int(min(1u, tint_samples_0_1_fs - 1u))).x);
}
