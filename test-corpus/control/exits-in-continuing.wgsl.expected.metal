#include <metal_stdlib>

struct StageIn {
  float x [[user(locn0)]];
};

fragment void main_(
    StageIn stage_in [[stage_in]]) {
  float n = stage_in.x;
  while (true) {
    if (n < 0.0f) {
      metal::discard_fragment();
    }
    if (n > 8.0f) {
      while (true) {
        if (n > 9.0f) {
          continue;
        } else {
          break;
        }
      }
    }
    if (n > 99.0f) {
      while (true) {
        if (n > 100.0f) {
          continue;
        }
        n = 1.0f;
        if (n < 2.0f) {
          break;
        } else {
          break;
        }
      }
    }
    n /= 2.0f;
    if (n < 1.0f) {
      break;
    }
  }
}
