#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Frame {
  float3 tangent;
  float3 normal;
};

struct StageIn {
  float2 surface_uv [[user(locn0)]];
  int surface_material [[user(locn2), flat]];
  metal::interpolant<float4, metal::interpolation::perspective> surface_tint [[user(locn3)]];
  float depth [[user(locn1), center_no_perspective]];
  float3 frame_1 [[user(locn4)]];
  float3 frame_2 [[user(locn5)]];
};

struct StageOut {
  float4 weights [[color(0), index(1)]];
  float4 color [[color(0)]];
  float gl_FragDepth [[depth(greater)]];
  uint gl_SampleMask [[sample_mask]];
};

void main_1(thread StageIn& stage_in, thread StageOut& stage_out, thread Frame& frame, uint gl_SampleID, thread tint_array<int, 1>& sample_mask, thread tint_array<int, 1>& sample_mask_1) {
  stage_out.color = stage_in.surface_tint.interpolate_at_sample(uint(int(gl_SampleID))) + float4(frame.normal, float(stage_in.surface_material));
  stage_out.weights.x = stage_in.surface_uv.x;
  stage_out.weights.z = stage_in.surface_uv.y;
  stage_out.gl_FragDepth = stage_in.depth;
  sample_mask.elements[0] = sample_mask_1.elements[0] & 5;
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    uint gl_SampleID [[sample_id]],
    uint gl_SampleMaskIn [[sample_mask]]) {
  StageOut stage_out = {};
  Frame frame = Frame{};
  tint_array<int, 1> sample_mask = tint_array<int, 1>{};
  tint_array<int, 1> sample_mask_1 = tint_array<int, 1>{};
  sample_mask_1.elements[0] = as_type<int>(gl_SampleMaskIn & (1u << (gl_SampleID & 31u)));
  frame.tangent = stage_in.frame_1;
  frame.normal = stage_in.frame_2;
  main_1(stage_in, stage_out, frame, gl_SampleID, sample_mask, sample_mask_1);
  stage_out.gl_SampleMask = as_type<uint>(sample_mask.elements[0]);
  return stage_out;
}
