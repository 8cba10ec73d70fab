#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct StageOut {
  float4 result [[color(0)]];
};

void add(float amount, thread float& total) {
  total += amount;
}

fragment StageOut main_(
    float4 at [[position]]) {
  StageOut stage_out = {};
  float total = 0.0f;
  int i = 0;
  for (bool again = false; ; again = true) {
    if (again) {
      add(at.y, total);
      i++;
    }
    if (i > 2) {
      break;
    }
    if (at.x > float(i)) {
      continue;
    }
    total *= 2.0f;
  }
  tint_array<float, 2> pair = tint_array<float, 2>{{at.x, at.y}};
  while (i <= 5) {
    pair = tint_array<float, 2>{{pair.elements[1], pair.elements[0]}};
    i++;
  }
  stage_out.result = float4(total, pair.elements[0], pair.elements[1], 1.0f);
  return stage_out;
}
