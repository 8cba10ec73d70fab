// Narrow integers cross the stage interface in 32 bits, and reach WebGL 2.
// flags: --glsl-version 300es --provoking-vertex first
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) in u16vec2 cell;
layout(location = 0) flat out int16_t layer;
layout(binding = 0) uniform Grid { u8vec2 size; int16_t first_layer; };

void main() {
  layer = first_layer + int16_t(cell.y);
  gl_Position = vec4(vec2(cell * size) / 256.0, 0.0, 1.0);
}
