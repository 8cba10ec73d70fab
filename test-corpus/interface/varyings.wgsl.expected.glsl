// vs (vertex) --glsl-version 300es
#version 300 es

struct Varyings {
  vec4 position;
  vec4 color;
  uint id;
  vec2 uv;
};

layout(location = 3) in vec3 corner;
invariant gl_Position;
out vec4 tint_varying_0;
flat out uint tint_varying_1;
centroid out vec2 tint_varying_2;
uniform uint tint_first_instance_vs;

void main() {
  vec3 _1 = corner;
  uint vertex = uint(gl_VertexID);
  uint instance = uint(gl_InstanceID) + tint_first_instance_vs;
  Varyings _2 = Varyings(vec4(_1, 1.0), vec4(float(vertex)), instance, _1.xy);
  gl_Position = _2.position;
  tint_varying_0 = _2.color;
  tint_varying_1 = _2.id;
  tint_varying_2 = _2.uv;
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// fs (fragment) --glsl-version 300es
#version 300 es
precision highp float;
precision highp int;

centroid in vec2 tint_varying_2;
layout(location = 0) out vec4 result;

void main() {
  result = vec4(tint_varying_2, float(gl_FrontFacing), 1.0);
}

// vs (vertex) --glsl-version 460 --rename-all
#version 460

struct F {
vec4 a;
vec4 b;
uint c;
vec2 d;
};

layout(location = 3) in vec3 A;
invariant gl_Position;
layout(location = 0) out vec4 B;
layout(location = 1) flat out uint C;
layout(location = 2) centroid out vec2 D;
uniform uint E_vs;

void main() {
vec3 a = A;
uint b = uint(gl_VertexID);
uint c = uint(gl_InstanceID) + E_vs;
F d = F(vec4(a, 1.0), vec4(float(b)), c, a.xy);
gl_Position = d.a;
B = d.b;
C = d.c;
D = d.d;
gl_Position.y = -gl_Position.y;
gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
gl_PointSize = 1.0;
}

// fs (fragment) --glsl-version 460 --rename-all
#version 460

layout(location = 2) centroid in vec2 A;
layout(location = 0) out vec4 B;

void main() {
B = vec4(A, float(gl_FrontFacing), 1.0);
}
