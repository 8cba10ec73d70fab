// vs (vertex) --glsl-version 300es
#version 300 es

layout(location = 3) in vec3 corner;
invariant gl_Position;
out vec4 tint_varying_0;
flat out uint tint_varying_1;
centroid out vec2 tint_varying_2;
uniform uint tint_first_instance_vs;

void main() {
  uint vertex = uint(gl_VertexID);
  uint instance = uint(gl_InstanceID) + tint_first_instance_vs;
  gl_Position = vec4(corner, 1.0);
  tint_varying_0 = vec4(float(vertex));
  tint_varying_1 = instance;
  tint_varying_2 = corner.xy;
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

layout(location = 3) in vec3 A;
invariant gl_Position;
layout(location = 0) out vec4 B;
layout(location = 1) flat out uint C;
layout(location = 2) centroid out vec2 D;
uniform uint E_vs;

void main() {
uint a = uint(gl_VertexID);
uint b = uint(gl_InstanceID) + E_vs;
gl_Position = vec4(A, 1.0);
B = vec4(float(a));
C = b;
D = A.xy;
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
