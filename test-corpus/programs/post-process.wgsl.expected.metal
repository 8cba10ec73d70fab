// cover (vertex)
#include <metal_stdlib>

struct StageOut {
  float4 position [[position]];
  float2 uv [[user(locn0)]];
  float point_size [[point_size]];
};

vertex StageOut cover(
    uint index [[vertex_id]]) {
  StageOut stage_out = {};
  float2 uv_1 = float2(uint2(index << 1u, index) & uint2(2u));
  stage_out.position = float4(uv_1 * float2(2.0f, -2.0f) + float2(-1.0f, 1.0f), 0.0f, 1.0f);
  stage_out.uv = uv_1;
  stage_out.point_size = 1.0f;
  return stage_out;
}

// resolve (fragment)
#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Settings {
  float2 direction;
  float exposure;
};
static_assert(sizeof(Settings) == 16, "layout");
static_assert(__builtin_offsetof(Settings, exposure) == 8, "layout");

struct Corner {
  float4 position;
  float2 uv;
};

struct StageIn {
  float2 uv [[user(locn0)]];
};

struct StageOut {
  float4 result [[color(0)]];
};

float3 to_srgb(float3 linear) {
  return metal::select(1.055f * metal::pow(linear, float3(0.41666666f)) - 0.055f, 12.92f * linear, linear < float3(0.0031308f));
}

int tint_abs_i32(int x) {
  return metal::max(x, as_type<int>(0u - as_type<uint>(x)));
}

fragment StageOut resolve(
    StageIn stage_in [[stage_in]],
    float4 position [[position]],
    constant Settings& settings [[buffer(0)]],
    metal::texture2d<float> scene [[texture(0)]],
    metal::texture3d<float> grading [[texture(1)]],
    metal::sampler bilinear [[sampler(0)]]) {
  StageOut stage_out = {};
  Corner in = Corner{position, stage_in.uv};
  float2 step = settings.direction / float2(uint2(scene.get_width(), scene.get_height()));
  float3 color = float3(0.0f);
  for (int tap = -2; tap <= 2; tap++) {
    color += tint_array<float, 3>{{0.375f, 0.25f, 0.0625f}}.elements[metal::min(uint(tint_abs_i32(tap)), 2u)] * scene.sample(bilinear, in.uv + float(tap) * step).xyz;
  }
  color *= metal::exp2(settings.exposure);
  stage_out.result = float4(grading.sample(bilinear, to_srgb(color / (1.0f + color)), metal::level(0.0f)).xyz, 1.0f);
  return stage_out;
}
