#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Palette {
  tint_array<float4, 4096> colors;
};
static_assert(sizeof(Palette) == 65536, "layout");

struct StageOut {
  float4 result [[color(0)]];
};

fragment StageOut main_(
    float4 pixel [[position]],
    constant Palette& palette [[buffer(0)]]) {
  StageOut stage_out = {};
  stage_out.result = palette.colors.elements[metal::min(uint(metal::clamp(pixel.x, 0.0f, 4294967000.0f)), 4095u)] + palette.colors.elements[7];
  return stage_out;
}
