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

vec4 tint_gather_texel(vec2 centre) {
  ivec2 size = textureSize(color_plain_fs, 0);
  vec2 extent = vec2(size);
  vec2 clamped = clamp(centre, vec2(0.5), extent - 0.5);
  if (all(equal(centre, clamped))) {
    return texelFetch(color_plain_fs, clamp(ivec2(centre), ivec2(0), size - 1), 0);
  }
  vec2 twice = mod(centre, extent * 2.0);
  mat3x2 wrapped = mat3x2(clamped, mod(centre, extent), min(twice, extent * 2.0 - twice));
  vec4 sampled = textureLod(color_plain_fs, centre / extent, 0.0);
  for (uint i = 0u; i < 9u; i++) {
    uint _1 = i / 3u;
    vec2 candidate = vec2(wrapped[i - _1 * 3u].x, wrapped[_1].y);
    if (all(equal(textureLod(color_plain_fs, candidate / extent, 0.0), sampled))) {
      return texelFetch(color_plain_fs, clamp(ivec2(candidate), ivec2(0), size - 1), 0);
    }
  }
  return sampled;
}

void main() {
  vec2 extent = vec2(textureSize(color_plain_fs, 0));
  vec2 first_centre = floor(tint_varying_0.xy * extent - 0.5) + 0.5 + vec2(1.0, 0.0);
  vec4 green = vec4(tint_gather_texel(first_centre + vec2(0.0, 1.0)).y, tint_gather_texel(first_centre + vec2(1.0)).y, tint_gather_texel(first_centre + vec2(1.0, 0.0)).y, tint_gather_texel(first_centre + vec2(0.0)).y);
  float _1 = tint_varying_0.z;
  vec2 extent_1 = vec2(textureSize(cascades_comparing_fs, 0).xy);
  vec2 first_centre_1 = floor(tint_varying_0.xy * extent_1 - 0.5) + 0.5;
  result = green * vec4(textureGrad(cascades_comparing_fs, vec4((first_centre_1 + vec2(0.0, 1.0)) / extent_1, 1.0, _1), vec2(0.0), vec2(0.0)), textureGrad(cascades_comparing_fs, vec4((first_centre_1 + vec2(1.0)) / extent_1, 1.0, _1), vec2(0.0), vec2(0.0)), textureGrad(cascades_comparing_fs, vec4((first_centre_1 + vec2(1.0, 0.0)) / extent_1, 1.0, _1), vec2(0.0), vec2(0.0)), textureGrad(cascades_comparing_fs, vec4((first_centre_1 + vec2(0.0)) / extent_1, 1.0, _1), vec2(0.0), vec2(0.0)));
}
