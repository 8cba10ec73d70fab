// place (vertex) --wgpu-extensions --glsl-version 450 --views 2
#version 450
#extension GL_OVR_multiview2 : require

layout(num_views = 2) in;

void main() {
  gl_Position = vec4(float(gl_ViewID_OVR));
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// shade (fragment) --wgpu-extensions --glsl-version 450 --views 2
#version 450
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_OVR_multiview2 : require

layout(early_fragment_tests) in;
layout(location = 0) pervertexEXT in vec4 colors[3];
layout(location = 0) out vec4 result;

void main() {
  vec4 _1[3] = vec4[3](colors[0], colors[1], colors[2]);
  result = _1[0] * gl_BaryCoordEXT.x + _1[min(gl_ViewID_OVR, 2u)] * gl_BaryCoordNoPerspEXT.y;
}
