#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Light {
  tint_array<float, 2> cascades;
  float2 uv;
};

struct StageOut {
  float lights_5 [[user(locn0)]];
  float lights_6 [[user(locn1)]];
  float2 lights_2 [[user(locn2)]];
  float lights_7 [[user(locn3)]];
  float lights_8 [[user(locn4)]];
  float2 lights_4 [[user(locn5)]];
  float4 position [[position]];
};

void main_1(thread tint_array<Light, 2>& lights, uint gl_VertexIndex) {
  lights.elements[metal::min(uint(int(gl_VertexIndex)), 1u)].cascades.elements[1] = 1.0f;
  lights.elements[1].uv = float2(2.0f);
}

vertex StageOut main_(
    uint gl_VertexIndex [[vertex_id]]) {
  StageOut stage_out = {};
  tint_array<Light, 2> lights = tint_array<Light, 2>{};
  tint_array<float, 2> lights_1;
  tint_array<float, 2> lights_3;
  main_1(lights, gl_VertexIndex);
  lights_1 = lights.elements[0].cascades;
  stage_out.lights_2 = lights.elements[0].uv;
  lights_3 = lights.elements[1].cascades;
  stage_out.lights_4 = lights.elements[1].uv;
  stage_out.lights_5 = lights_1.elements[0];
  stage_out.lights_6 = lights_1.elements[1];
  stage_out.lights_7 = lights_3.elements[0];
  stage_out.lights_8 = lights_3.elements[1];
  stage_out.position.y = -stage_out.position.y;
  return stage_out;
}
