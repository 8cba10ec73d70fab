#version 310 es

struct Light {
  float cascades[2];
  vec2 uv;
};

Light lights[2] = Light[2](Light(float[2](0.0, 0.0), vec2(0.0)), Light(float[2](0.0, 0.0), vec2(0.0)));
layout(location = 0) out float lights_1[2];
layout(location = 2) out vec2 lights_2;
layout(location = 3) out float lights_3[2];
layout(location = 5) out vec2 lights_4;

void main_() {
  uint v_gl_VertexIndex = uint(gl_VertexID);
  lights[min(uint(int(v_gl_VertexIndex)), 1u)].cascades[1] = 1.0;
  lights[1].uv = vec2(2.0);
}

void main() {
  main_();
  lights_1 = lights[0].cascades;
  lights_2 = lights[0].uv;
  lights_3 = lights[1].cascades;
  lights_4 = lights[1].uv;
}
