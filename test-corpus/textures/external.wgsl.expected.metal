#include <metal_stdlib>

struct tint_ExternalTexture {
  metal::float3x4 yuv_to_rgb;
  metal::float3x3 gamut;
  metal::float2x4 decode;
  metal::float2x4 encode;
  metal::float2x3 sample_transform;
  metal::float2x3 load_transform;
  float4 plane0_bounds;
  float4 plane1_bounds;
  uint2 size;
  float2 plane1_scale;
  uint plane_count;
  uint converts_color;
};
static_assert(sizeof(tint_ExternalTexture) == 288, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, gamut) == 48, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, decode) == 96, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, encode) == 128, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, sample_transform) == 160, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, load_transform) == 192, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, plane0_bounds) == 224, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, plane1_bounds) == 240, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, size) == 256, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, plane1_scale) == 264, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, plane_count) == 272, "layout");
static_assert(__builtin_offsetof(tint_ExternalTexture, converts_color) == 276, "layout");

struct StageIn {
  float2 uv [[user(locn0)]];
};

struct StageOut {
  float4 result [[color(0)]];
};

float3 tint_transfer(float3 color, metal::float2x4 curve) {
  float3 size = metal::abs(color);
  return metal::sign(color) * metal::select(metal::pow(size * curve[0].y + curve[0].z, float3(curve[0].x)) + curve[1].y, size * curve[0].w + curve[1].z, size < float3(curve[1].x));
}

float4 tint_external_color(tint_ExternalTexture p, float4 plane0, float4 plane1) {
  float4 color = metal::select(float4(float4(plane0.x, plane1.xy, 1.0f) * p.yuv_to_rgb, 1.0f), plane0, bool4(p.plane_count == 1u));
  return metal::select(float4(tint_transfer(p.gamut * tint_transfer(color.xyz, p.decode), p.encode), color.w), color, bool4(p.converts_color == 0u));
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> video [[texture(0)]],
    metal::sampler smooth_sampler [[sampler(0)]],
    metal::texture2d<float> video_chroma [[texture(1)]],
    constant tint_ExternalTexture& video_parameters [[buffer(0)]]) {
  StageOut stage_out = {};
  float2 position = metal::rint(float3(float2(metal::min(video_parameters.size / 2u, video_parameters.size - 1u)), 1.0f) * video_parameters.load_transform);
  float4 centre = tint_external_color(video_parameters, video.read(uint2(int2(metal::clamp(position, float2(-2147483600.0f), float2(2147483500.0f)))), 0u), video_chroma.read(uint2(int2(metal::clamp(position * video_parameters.plane1_scale, float2(-2147483600.0f), float2(2147483500.0f)))), 0u));
  float2 position_1 = float3(stage_in.uv, 1.0f) * video_parameters.sample_transform;
  float4 _1 = video_parameters.plane0_bounds;
  float4 _2 = video_parameters.plane1_bounds;
  stage_out.result = centre + tint_external_color(video_parameters, video.sample(smooth_sampler, metal::min(metal::max(position_1, _1.xy), _1.zw), metal::level(0.0f)), video_chroma.sample(smooth_sampler, metal::min(metal::max(position_1, _2.xy), _2.zw), metal::level(0.0f)));
  return stage_out;
}
