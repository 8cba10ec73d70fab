#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct StageIn {
  float shade [[user(locn0), sample_perspective]];
};

struct StageOut {
  float4 color [[color(0)]];
};

void main_1(thread StageIn& stage_in, thread StageOut& stage_out, float4 gl_FragCoord, thread tint_array<int, 1>& sample_mask, uint sample_index) {
  stage_out.color = float4(float4(metal::floor(gl_FragCoord.xy) + metal::get_sample_position(sample_index), gl_FragCoord.zw).xy, float(sample_mask.elements[0]), stage_in.shade);
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    float4 gl_FragCoord [[position]],
    uint gl_SampleMaskIn [[sample_mask]],
    uint sample_index [[sample_id]]) {
  StageOut stage_out = {};
  tint_array<int, 1> sample_mask = tint_array<int, 1>{};
  sample_mask.elements[0] = as_type<int>(gl_SampleMaskIn & (1u << (sample_index & 31u)));
  main_1(stage_in, stage_out, gl_FragCoord, sample_mask, sample_index);
  return stage_out;
}
