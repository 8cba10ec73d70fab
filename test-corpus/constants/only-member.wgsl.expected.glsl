#version 310 es

struct Body {
  vec2 position;
  mat3x4 axes;
};

struct Scene {
  Body body;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  float result[];
};
layout(std430, binding = 1) buffer counting_block {
  uint counting[];
};
Scene scene = Scene(Body(vec2(3.0, -2.0), mat3x4(0.0)));

void main() {
  scene.body.axes[min(counting[min(1u, uint(counting.length()) - 1u)], 2u)].w = 5.0;
  result[0] = scene.body.position.x;
  result[min(1u, uint(result.length()) - 1u)] = scene.body.position.y + scene.body.axes[0].w;
}
