#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D depth_plain_fs;
layout(binding = 3) uniform highp sampler2DShadow depth_comparing_fs;
layout(binding = 1) uniform highp sampler2DArrayShadow cascades_comparing_fs;
layout(binding = 2) uniform highp samplerCube point_light_plain_fs;
layout(binding = 4) uniform highp samplerCubeShadow point_light_comparing_fs;
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 result;

void main() {
  float lit = texture(depth_plain_fs, p.xy).x + texelFetch(depth_plain_fs, ivec2(0), 0).x;
  lit += texture(depth_comparing_fs, p);
  lit += textureLodOffset(depth_comparing_fs, p, 0.0, ivec2(1));
  vec2 _1 = p.xy;
  lit += textureGradOffset(cascades_comparing_fs, vec4(_1, 1.0, p.z), dFdx(_1), dFdy(_1), ivec2(1, 0));
  lit += textureGrad(cascades_comparing_fs, vec4(p.xy, 2.0, p.z), vec2(0.0), vec2(0.0));
  lit += textureGrad(point_light_comparing_fs, vec4(p, 0.5), vec3(0.0), vec3(0.0));
  lit += textureLod(point_light_plain_fs, p, 1.0).x;
  result = lit * textureGather(depth_plain_fs, p.xy);
}
