#version 450
#extension GL_EXT_fragment_shader_barycentric : require

layout(location = 0) out vec4 color;
uniform uint tint_view_index_fs;

void main() {
  uint v_gl_ViewIndex = tint_view_index_fs;
  color = vec4(gl_BaryCoordEXT, float(int(v_gl_ViewIndex)));
}
