#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in float x;

void main() {
  float n = x;
  while (true) {
    if (n < 0.0) {
      discard;
    }
    if (n > 8.0) {
      while (true) {
        if (n > 9.0) {
          continue;
        } else {
          break;
        }
      }
    }
    if (n > 99.0) {
      while (true) {
        if (n > 100.0) {
          continue;
        }
        n = 1.0;
        if (n < 2.0) {
          break;
        } else {
          break;
        }
      }
    }
    n /= 2.0;
    if (n < 1.0) {
      break;
    }
  }
}
