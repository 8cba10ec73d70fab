#include <metal_stdlib>

struct StageIn {
  float2 start [[user(locn0)]];
};

struct StageOut {
  float2 result [[color(0)]];
};

float height(float2 at, metal::texture2d<float> heights, metal::sampler smoothly) {
  return heights.sample(smoothly, at).x;
}

bool tint_give_up(thread uint2& trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> heights [[texture(0)]],
    metal::sampler smoothly [[sampler(0)]]) {
  StageOut stage_out = {};
  float2 at = stage_in.start;
  uint2 trips = uint2(0u);
  while (height(at, heights, smoothly) > at.x) {
    if (tint_give_up(trips)) {
      break;
    }
    for (int i = 0; i < int(metal::clamp(stage_in.start.y, -2147483600.0f, 2147483500.0f)); i = as_type<int>(as_type<uint>(i) + 1u)) {
      at *= 0.5f;
    }
  }
  stage_out.result = at;
  return stage_out;
}
