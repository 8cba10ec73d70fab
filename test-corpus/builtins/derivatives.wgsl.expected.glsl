// main (fragment) --glsl-version 310es
#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
  vec2 _1 = uv;
  result = vec4(dFdx(_1.x), dFdy(_1.y), fwidth(_1));
}

// main (fragment) --glsl-version 450
#version 450

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
  vec2 _1 = uv;
  result = vec4(dFdx(_1.x), dFdyCoarse(_1.y), fwidthFine(_1));
}
