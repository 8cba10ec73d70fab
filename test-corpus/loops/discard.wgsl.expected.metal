#include <metal_stdlib>

struct StageIn {
  float2 start [[user(locn0)]];
};

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    device metal::atomic_uint& steps [[buffer(0)]]) {
  StageOut stage_out = {};
  bool tint_discarded = false;
  float2 z = stage_in.start;
  for (int i = 0; i < 8; i++) {
    if (metal::dot(z, z) > 4.0f) {
      tint_discarded = true;
    }
    z = float2(z.x * z.x - z.y * z.y, 2.0f * z.x * z.y) + stage_in.start;
    uint _1 = !tint_discarded ? metal::atomic_fetch_add_explicit(&steps, 1u, metal::memory_order_relaxed) : 0u;
  }
  int halvings = 0;
  while (true) {
    z *= 0.5f;
    if (z.x < -1.0f) {
      tint_discarded = true;
    }
    halvings = as_type<int>(as_type<uint>(halvings) + 1u);
    if (halvings == 2) {
      break;
    }
  }
  stage_out.result = float4(z, metal::fwidth(z));
  if (tint_discarded) {
    metal::discard_fragment();
  }
  return stage_out;
}
