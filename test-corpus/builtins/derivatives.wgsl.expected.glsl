// main (fragment) --glsl-version 310es
#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
  result = vec4(dFdx(uv.x), dFdy(uv.y), fwidth(uv));
}

// main (fragment) --glsl-version 450
#version 450

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
  result = vec4(dFdx(uv.x), dFdyCoarse(uv.y), fwidthFine(uv));
}
