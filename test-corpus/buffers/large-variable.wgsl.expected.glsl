#version 300 es
precision highp float;
precision highp int;

layout(std140) uniform palette_block_fs {
  vec4 colors[4096];
} palette;
layout(location = 0) out vec4 result;

void main() {
  result = palette.colors[min(uint(clamp(gl_FragCoord.x, 0.0, 4294967000.0)), 4095u)] + palette.colors[7];
}
