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

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    metal::texture2d<float> heights [[texture(0)]],
    metal::sampler smoothly [[sampler(0)]]) {
  StageOut stage_out = {};
  float2 at = stage_in.start;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (height(at, heights, smoothly) > at.x && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    for (int i = 0; i < int(metal::clamp(stage_in.start.y, -2147483600.0f, 2147483500.0f)); i++) {
      at *= 0.5f;
    }
  }
  stage_out.result = at;
  return stage_out;
}
