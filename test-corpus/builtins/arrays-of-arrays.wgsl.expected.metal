#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Grid {
  tint_array<tint_array<float4, 2>, 3> cells;
};
static_assert(sizeof(Grid) == 96, "layout");

struct StageIn {
  uint2 at [[user(locn0), flat]];
};

struct StageOut {
  float4 result [[color(0)]];
};

tint_array<float, 2> last(tint_array<tint_array<float, 2>, 2> rows) {
  return rows.elements[1];
}

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    constant Grid& grid [[buffer(0)]]) {
  StageOut stage_out = {};
  tint_array<tint_array<float, 2>, 2> weights = tint_array<tint_array<float, 2>, 2>{{tint_array<float, 2>{{1.0f, 2.0f}}, tint_array<float, 2>{{3.0f, 4.0f}}}};
  tint_array<tint_array<float, 2>, 2> rows = tint_array<tint_array<float, 2>, 2>{{weights.elements[metal::min(stage_in.at.x, 1u)], last(weights)}};
  rows.elements[metal::min(stage_in.at.y, 1u)].elements[0] = 5.0f;
  stage_out.result = grid.cells.elements[metal::min(stage_in.at.x, 2u)].elements[metal::min(stage_in.at.y, 1u)] * rows.elements[1].elements[metal::min(stage_in.at.x, 1u)];
  return stage_out;
}
