#version 310 es
precision highp float;
precision highp int;

struct tint_ExternalTexture {
  mat3x4 yuv_to_rgb;
  mat3 gamut;
  mat2x4 decode;
  mat2x4 encode;
  mat2x3 sample_transform;
  mat2x3 load_transform;
  vec4 plane0_bounds;
  vec4 plane1_bounds;
  uvec2 size;
  vec2 plane1_scale;
  uint plane_count;
  uint converts_color;
};

layout(std140, binding = 0) uniform video_parameters_block_fs {
  mat3x4 yuv_to_rgb;
  mat3 gamut;
  mat2x4 decode;
  mat2x4 encode;
  mat2x3 sample_transform;
  mat2x3 load_transform;
  vec4 plane0_bounds;
  vec4 plane1_bounds;
  uvec2 size;
  vec2 plane1_scale;
  uint plane_count;
  uint converts_color;
} video_parameters;
layout(binding = 0) uniform highp sampler2D video_smooth_sampler_fs;
layout(binding = 1) uniform highp sampler2D video_smooth_sampler_chroma_fs;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

vec3 tint_transfer(vec3 color, mat2x4 curve) {
  vec3 size = abs(color);
  return sign(color) * mix(pow(size * curve[0].y + curve[0].z, vec3(curve[0].x)) + curve[1].y, size * curve[0].w + curve[1].z, lessThan(size, vec3(curve[1].x)));
}

vec4 tint_external_color(tint_ExternalTexture p, vec4 plane0, vec4 plane1) {
  vec4 color = p.plane_count == 1u ? plane0 : vec4(vec4(plane0.x, plane1.xy, 1.0) * p.yuv_to_rgb, 1.0);
  return p.converts_color == 0u ? color : vec4(tint_transfer(p.gamut * tint_transfer(color.xyz, p.decode), p.encode), color.w);
}

tint_ExternalTexture tint_load_video_parameters_tint_ExternalTexture() {
  return tint_ExternalTexture(video_parameters.yuv_to_rgb, video_parameters.gamut, video_parameters.decode, video_parameters.encode, video_parameters.sample_transform, video_parameters.load_transform, video_parameters.plane0_bounds, video_parameters.plane1_bounds, video_parameters.size, video_parameters.plane1_scale, video_parameters.plane_count, video_parameters.converts_color);
}

void main() {
  vec2 position = roundEven(vec3(vec2(min(video_parameters.size / 2u, video_parameters.size - 1u)), 1.0) * video_parameters.load_transform);
  vec4 centre = tint_external_color(tint_load_video_parameters_tint_ExternalTexture(), texelFetch(video_smooth_sampler_fs, ivec2(clamp(position, vec2(-2147483600.0), vec2(2147483500.0))), 0), texelFetch(video_smooth_sampler_chroma_fs, ivec2(clamp(position * video_parameters.plane1_scale, vec2(-2147483600.0), vec2(2147483500.0))), 0));
  vec2 position_1 = vec3(uv, 1.0) * video_parameters.sample_transform;
  vec4 _1 = video_parameters.plane0_bounds;
  vec4 _2 = video_parameters.plane1_bounds;
  result = centre + tint_external_color(tint_load_video_parameters_tint_ExternalTexture(), textureLod(video_smooth_sampler_fs, min(max(position_1, _1.xy), _1.zw), 0.0), textureLod(video_smooth_sampler_chroma_fs, min(max(position_1, _2.xy), _2.zw), 0.0));
}
