// main (fragment) --glsl-version 310es
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D color_plain_fs;
layout(location = 0) in vec2 p;
layout(location = 0) out vec4 result;

void main() {
  result = textureGatherOffset(color_plain_fs, p, ivec2(1, 0), 1);
}

// main (fragment) --glsl-version 300es
#version 300 es
precision highp float;
precision highp int;

uniform highp sampler2D color_plain_fs;
in vec2 tint_varying_0;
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
  vec2 first_centre = floor(tint_varying_0 * extent - 0.5) + 0.5 + vec2(1.0, 0.0);
  result = vec4(tint_gather_texel(first_centre + vec2(0.0, 1.0)).y, tint_gather_texel(first_centre + vec2(1.0)).y, tint_gather_texel(first_centre + vec2(1.0, 0.0)).y, tint_gather_texel(first_centre + vec2(0.0)).y);
}
