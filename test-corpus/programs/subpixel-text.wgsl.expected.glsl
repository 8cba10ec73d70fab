#version 300 es
#extension GL_EXT_blend_func_extended : require
#extension GL_NV_shader_noperspective_interpolation : require
precision highp float;
precision highp int;

layout(std140) uniform ink_block_fs {
  vec4 ink_fs;
};
uniform highp sampler2D glyphs_bilinear_fs;
noperspective in vec2 tint_varying_0;
layout(location = 0) out vec4 color;
layout(location = 0, index = 1) out vec4 coverage;

void main() {
  vec4 coverage_1 = texture(glyphs_bilinear_fs, tint_varying_0) * ink_fs.w;
  color = ink_fs * coverage_1;
  coverage = coverage_1;
}
