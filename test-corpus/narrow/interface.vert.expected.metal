#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct StageIn {
  uint2 cell [[attribute(0)]];
};

struct StageOut {
  int layer [[user(locn0)]];
  float4 gl_Position [[position]];
};

vertex StageOut main_(
    StageIn stage_in [[stage_in]],
    constant tint_array<uint4, 1>& Grid [[buffer(0)]]) {
  StageOut stage_out = {};
  stage_out.layer = as_type<int>((as_type<uint>(as_type<int>(as_type<uint>(int(Grid.elements[0].x >> 16u)) << 16u) >> 16u) + as_type<uint>(as_type<int>(as_type<uint>(int(stage_in.cell.y)) << 16u) >> 16u)) << 16u) >> 16u;
  stage_out.gl_Position = float4(float2((stage_in.cell * uint2((Grid.elements[0].x >> 0u) & 255u, (Grid.elements[0].x >> 8u) & 255u)) & uint2(65535u)) / 256.0f, 0.0f, 1.0f);
  stage_out.gl_Position.y = -stage_out.gl_Position.y;
  return stage_out;
}
