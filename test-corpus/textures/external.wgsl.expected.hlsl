struct tint_ExternalTexture {
  row_major float3x4 yuv_to_rgb;
  row_major float3x3 gamut;
  row_major float2x4 decode;
  row_major float2x4 encode;
  row_major float2x3 sample_transform;
  row_major float2x3 load_transform;
  float4 plane0_bounds;
  float4 plane1_bounds;
  uint2 size;
  float2 plane1_scale;
  uint plane_count;
  uint converts_color;
};

cbuffer video_parameters_block : register(b0, space1001) {
  tint_ExternalTexture video_parameters;
};
Texture2D<float4> video : register(t0, space0);
Texture2D<float4> video_chroma : register(t0, space1001);
SamplerState smooth_sampler : register(s1, space0);

struct Input {
  float2 uv : TEXCOORD0;
};

struct Output {
  float4 result : SV_Target0;
};

float3 tint_select_vec3f32(float3 f, float3 t, bool3 condition) {
  return float3(condition.x ? t.x : f.x, condition.y ? t.y : f.y, condition.z ? t.z : f.z);
}

float3 tint_transfer(float3 color, float2x4 curve) {
  float3 size = abs(color);
  return float3(sign(color)) * tint_select_vec3f32(pow(size * curve[0].y + curve[0].z, (float3)curve[0].x) + curve[1].y, size * curve[0].w + curve[1].z, size < (float3)curve[1].x);
}

float4 tint_external_color(tint_ExternalTexture p, float4 plane0, float4 plane1) {
  float4 color = p.plane_count == 1u ? plane0 : float4(mul(p.yuv_to_rgb, float4(plane0.x, plane1.xy, 1.0f)), 1.0f);
  return p.converts_color == 0u ? color : float4(tint_transfer(mul(tint_transfer(color.xyz, p.decode), p.gamut), p.encode), color.w);
}

void main(Input input, out Output output) {
  output = (Output)0;
  float2 position = round(mul(video_parameters.load_transform, float3(float2(min(video_parameters.size / 2u, video_parameters.size - 1u)), 1.0f)));
  float4 centre = tint_external_color(video_parameters, video.Load(int3(int2(clamp(position, (float2)-2147483600.0f, (float2)2147483500.0f)), 0)), video_chroma.Load(int3(int2(clamp(position * video_parameters.plane1_scale, (float2)-2147483600.0f, (float2)2147483500.0f)), 0)));
  float2 position_1 = mul(video_parameters.sample_transform, float3(input.uv, 1.0f));
  float4 _1 = video_parameters.plane0_bounds;
  float4 _2 = video_parameters.plane1_bounds;
  output.result = centre + tint_external_color(video_parameters, video.SampleLevel(smooth_sampler, min(max(position_1, _1.xy), _1.zw), 0.0f), video_chroma.SampleLevel(smooth_sampler, min(max(position_1, _2.xy), _2.zw), 0.0f));
}
