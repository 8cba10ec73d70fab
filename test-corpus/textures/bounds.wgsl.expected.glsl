// main (fragment) --glsl-version 310es
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp usampler2DArray layers_fs;
layout(binding = 1) uniform highp usampler2DMS samples_fs;
layout(binding = 2) uniform highp usampler2D row_fs;
layout(location = 0) flat in uvec4 at;
layout(location = 0) out uvec4 result;
uniform uint tint_levels_0_0_fs;
uniform uint tint_samples_0_1_fs;

void main() {
  uvec4 _1 = at;
  int _2 = int(min(_1.w, tint_levels_0_0_fs - 1u));
  uvec4 texel = texelFetch(layers_fs, clamp(ivec3(ivec2(_1.xy), int(_1.z)), ivec3(0), textureSize(layers_fs, _2) - 1), _2);
  uvec4 sample_ = texelFetch(samples_fs, clamp(ivec2(_1.xy), ivec2(0), textureSize(samples_fs) - 1), int(min(_1.z, tint_samples_0_1_fs - 1u)));
  result = texel + sample_ + texelFetch(row_fs, clamp(ivec2(int(_1.x), 0), ivec2(0), textureSize(row_fs, 0) - 1), 0) * uint(textureSize(row_fs, 0).x) + tint_levels_0_0_fs;
}

// main (fragment) --glsl-version 460
#version 460

layout(binding = 0) uniform usampler2DArray layers_fs;
layout(binding = 1) uniform usampler2DMS samples_fs;
layout(binding = 2) uniform usampler1D row_fs;
layout(location = 0) flat in uvec4 at;
layout(location = 0) out uvec4 result;

void main() {
  uvec4 _1 = at;
  int _2 = int(min(_1.w, uint(textureQueryLevels(layers_fs)) - 1u));
  uvec4 texel = texelFetch(layers_fs, clamp(ivec3(ivec2(_1.xy), int(_1.z)), ivec3(0), textureSize(layers_fs, _2) - 1), _2);
  uvec4 sample_ = texelFetch(samples_fs, clamp(ivec2(_1.xy), ivec2(0), textureSize(samples_fs) - 1), int(min(_1.z, uint(textureSamples(samples_fs)) - 1u)));
  result = texel + sample_ + texelFetch(row_fs, clamp(int(_1.x), 0, textureSize(row_fs, 0) - 1), 0) * uint(textureSize(row_fs, 0)) + uint(textureQueryLevels(layers_fs));
}

// main (fragment) --disable-robustness
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp usampler2DArray layers_fs;
layout(binding = 1) uniform highp usampler2DMS samples_fs;
layout(binding = 2) uniform highp usampler2D row_fs;
layout(location = 0) flat in uvec4 at;
layout(location = 0) out uvec4 result;
uniform uint tint_levels_0_0_fs;

void main() {
  uvec4 _1 = at;
  uvec4 texel = texelFetch(layers_fs, ivec3(ivec2(_1.xy), int(_1.z)), int(_1.w));
  uvec4 sample_ = texelFetch(samples_fs, ivec2(_1.xy), int(_1.z));
  result = texel + sample_ + texelFetch(row_fs, ivec2(int(_1.x), 0), 0) * uint(textureSize(row_fs, 0).x) + tint_levels_0_0_fs;
}
