#version 310 es
#extension GL_OVR_multiview2 : require
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DArray albedo_fs;
layout(location = 0) out vec4 colour;
ivec2 tint_pixel = ivec2(0);

void main() {
  tint_pixel = ivec2(gl_FragCoord.xy);
  uint _1 = gl_ViewID_OVR;
  colour = texelFetch(albedo_fs, ivec3(clamp(tint_pixel, ivec2(0), textureSize(albedo_fs, 0).xy - 1), clamp(int(_1), 0, textureSize(albedo_fs, 0).z - 1)), 0);
}
