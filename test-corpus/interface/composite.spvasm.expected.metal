#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct StageIn {
  float2 basis [[attribute(0)]];
  float2 basis_1 [[attribute(1)]];
  float2 offsets [[attribute(2)]];
  float2 offsets_1 [[attribute(3)]];
};

struct StageOut {
  int id [[user(locn6)]];
  float2 grid_1 [[user(locn0)]];
  float2 grid_2 [[user(locn1)]];
  float2 grid_3 [[user(locn2)]];
  float2 grid_4 [[user(locn3)]];
  float shades_1 [[user(locn4)]];
  float shades_2 [[user(locn5)]];
  float4 gl_Position [[position]];
};

vertex StageOut main_(
    StageIn stage_in [[stage_in]],
    uint gl_InstanceIndex [[instance_id]],
    uint gl_VertexIndex [[vertex_id]]) {
  StageOut stage_out = {};
  int gl_InstanceIndex_1 = 0;
  tint_array<metal::float2x2, 2> grid;
  tint_array<float, 2> shades;
  int gl_VertexIndex_1 = 0;
  gl_InstanceIndex_1 = as_type<int>(gl_InstanceIndex);
  gl_VertexIndex_1 = as_type<int>(gl_VertexIndex);
  stage_out.id = gl_InstanceIndex_1;
  grid.elements[metal::min(uint(stage_out.id), 1u)] = metal::float2x2(stage_in.basis, stage_in.basis_1);
  shades.elements[metal::min(uint(stage_out.id), 1u)] = 1.0f;
  stage_out.gl_Position = float4(tint_array<float2, 2>{{stage_in.offsets, stage_in.offsets_1}}.elements[metal::min(uint(gl_VertexIndex_1), 1u)], 0.0f, 1.0f);
  stage_out.grid_1 = grid.elements[0][0];
  stage_out.grid_2 = grid.elements[0][1];
  stage_out.grid_3 = grid.elements[1][0];
  stage_out.grid_4 = grid.elements[1][1];
  stage_out.shades_1 = shades.elements[0];
  stage_out.shades_2 = shades.elements[1];
  stage_out.gl_Position.y = -stage_out.gl_Position.y;
  return stage_out;
}
