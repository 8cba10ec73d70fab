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
  int _1 = int(min(at.w, tint_levels_0_0_fs - 1u));
  uvec4 texel = texelFetch(layers_fs, ivec3(clamp(ivec2(at.xy), ivec2(0), textureSize(layers_fs, _1).xy - 1), clamp(int(at.z), 0, textureSize(layers_fs, 0).z - 1)), _1);
  uvec4 sample_ = texelFetch(samples_fs, clamp(ivec2(at.xy), ivec2(0), textureSize(samples_fs) - 1), int(min(at.z, tint_samples_0_1_fs - 1u)));
  result = texel + sample_ + texelFetch(row_fs, ivec2(clamp(int(at.x), 0, textureSize(row_fs, 0).x - 1), 0), 0) * uint(textureSize(row_fs, 0).x) + tint_levels_0_0_fs;
}

// main (fragment) --glsl-version 460
#version 460

layout(binding = 0) uniform usampler2DArray layers_fs;
layout(binding = 1) uniform usampler2DMS samples_fs;
layout(binding = 2) uniform usampler1D row_fs;
layout(location = 0) flat in uvec4 at;
layout(location = 0) out uvec4 result;

void main() {
  int _1 = int(min(at.w, uint(textureQueryLevels(layers_fs)) - 1u));
  uvec4 texel = texelFetch(layers_fs, ivec3(clamp(ivec2(at.xy), ivec2(0), textureSize(layers_fs, _1).xy - 1), clamp(int(at.z), 0, textureSize(layers_fs, 0).z - 1)), _1);
  uvec4 sample_ = texelFetch(samples_fs, clamp(ivec2(at.xy), ivec2(0), textureSize(samples_fs) - 1), int(min(at.z, uint(textureSamples(samples_fs)) - 1u)));
  result = texel + sample_ + texelFetch(row_fs, clamp(int(at.x), 0, textureSize(row_fs, 0) - 1), 0) * uint(textureSize(row_fs, 0)) + uint(textureQueryLevels(layers_fs));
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
  uvec4 texel = texelFetch(layers_fs, ivec3(ivec2(at.xy), int(at.z)), int(at.w));
  uvec4 sample_ = texelFetch(samples_fs, ivec2(at.xy), int(at.z));
  result = texel + sample_ + texelFetch(row_fs, ivec2(int(at.x), 0), 0) * uint(textureSize(row_fs, 0).x) + tint_levels_0_0_fs;
}
