#version 450

#define ESCAPE 16.0

layout(constant_id = 0) const int steps = 96;

layout(set = 0, binding = 0) uniform Frame {
  vec2 resolution;
  float time;
};

layout(location = 0) out vec4 color;

void main() {
  vec2 z = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
  vec2 c = vec2(-0.78, 0.16) + 0.03 * sin(time * vec2(0.5, 0.7));
  int n = 0;
  while (n < steps && dot(z, z) < ESCAPE) {
    z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    n++;
  }
  float t = sqrt(float(n) / float(steps));
  color = vec4(t * t, t * t * t, t * (1.6 - t), 1.0);
}
