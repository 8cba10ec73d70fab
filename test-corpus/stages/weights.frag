// Metal has barycentrics and a view index too.
// flags: --glsl-version 450
// flags: --format msl --views 2
#version 450
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_multiview : require
layout(location = 0) out vec4 color;

void main() {
  color = vec4(gl_BaryCoordEXT, gl_ViewIndex);
}
