#version 310 es
precision highp float;
precision highp int;

layout(location = 1) out vec4 normal;
layout(location = 2) out vec4 albedo;

void main() {
  normal = vec4(1.0);
  albedo = vec4(2.0);
}
