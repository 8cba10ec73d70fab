// vertex (vertex) --glsl-version 460
#include <metal_stdlib>

struct Push {
  char tint_padding_0[16];
  float size;
};
static_assert(sizeof(Push) == 20, "layout");
static_assert(__builtin_offsetof(Push, size) == 16, "layout");

struct StageIn {
  float4 position [[attribute(0)]];
};

struct StageOut {
  float4 S_m0 [[position]];
  float S_m1 [[point_size]];
  float4 sent_tint [[user(locn1)]];
  int sent_index [[user(locn2)]];
};

vertex StageOut vertex_(
    StageIn stage_in [[stage_in]],
    uint index [[vertex_id]],
    uint base [[base_vertex]],
    constant Push& push [[buffer(0)]]) {
  StageOut stage_out = {};
  int index_1 = 0;
  int base_1 = 0;
  index_1 = as_type<int>(index);
  base_1 = as_type<int>(base);
  stage_out.S_m0 = stage_in.position;
  stage_out.S_m1 = push.size;
  int _1 = index_1;
  int _2 = base_1;
  stage_out.sent_tint = stage_in.position;
  stage_out.sent_index = as_type<int>(as_type<uint>(_1) - as_type<uint>(_2));
  stage_out.S_m0.y = -stage_out.S_m0.y;
  return stage_out;
}

// fragment (fragment) --glsl-version 460
#include <metal_stdlib>

struct StageIn {
  float4 received_tint [[user(locn1), centroid_perspective]];
  int received_index [[user(locn2), flat]];
};

struct StageOut {
  float4 color [[color(0)]];
};

void fragment_body(thread StageIn& stage_in, thread StageOut& stage_out) {
  if (stage_in.received_index == 0) {
    metal::discard_fragment();
    return;
  }
  stage_out.color = stage_in.received_tint;
}

[[early_fragment_tests]] fragment StageOut fragment_(
    StageIn stage_in [[stage_in]]) {
  StageOut stage_out = {};
  fragment_body(stage_in, stage_out);
  return stage_out;
}
