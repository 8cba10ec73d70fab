#version 310 es
precision highp float;
precision highp int;

float total = 0.0;
layout(location = 0) out vec4 result;

void add(float amount) {
  total += amount;
}

void main() {
  int i = 0;
  for (bool again = false; ; again = true) {
    if (again) {
      add(gl_FragCoord.y);
      i++;
    }
    if (i > 2) {
      break;
    }
    if (gl_FragCoord.x > float(i)) {
      continue;
    }
    total *= 2.0;
  }
  float pair[2] = float[2](gl_FragCoord.x, gl_FragCoord.y);
  while (i <= 5) {
    pair = float[2](pair[1], pair[0]);
    i++;
  }
  result = vec4(total, pair[0], pair[1], 1.0);
}
