// OpenGL's `cw` is Vulkan's `ccw`. A half is handed on in 32 bits, and an array of vertices has no
// size that a shader could know.
// flags: --glsl-version 320es
// flags: --glsl-version 410 --last-stage geometry
// flags: --format spvasm
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(triangles, fractional_odd_spacing, ccw) in;

layout(location = 0) in f16vec2 uvs[];
layout(location = 1) patch in float height;
layout(location = 0) out vec2 uv;

void main() {
  gl_Position = vec4(0, height, 0, 0);
  uv = vec2(0);
  for (int i = 0; i < gl_PatchVerticesIn; i++) {
    gl_Position += gl_TessCoord[i] * gl_in[i].gl_Position;
    uv += gl_TessCoord[i] * vec2(uvs[i]);
  }
}
