#version 310 es
#extension GL_EXT_texture_cube_map_array : require
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D albedo_smooth_sampler_fs;
layout(binding = 4) uniform highp sampler2D albedo_sharp_sampler_fs;
layout(binding = 1) uniform highp sampler2DArray layers_smooth_sampler_fs;
layout(binding = 2) uniform highp sampler3D volume_smooth_sampler_fs;
layout(binding = 3) uniform highp samplerCubeArray probes_smooth_sampler_fs;
layout(location = 0) in vec3 p;
layout(location = 1) flat in uint layer;
layout(location = 0) out vec4 result;

vec4 at_level(vec2 uv) {
  return textureLodOffset(albedo_sharp_sampler_fs, uv, 2.0, ivec2(1, -1));
}

void main() {
  vec4 color = vec4(vec2(uvec2(textureSize(albedo_sharp_sampler_fs, 0))), 0.0, 0.0) + texelFetch(albedo_sharp_sampler_fs, ivec2(0), 0);
  color += texture(albedo_smooth_sampler_fs, p.xy);
  color += at_level(p.xy);
  vec2 half_texel = vec2(0.5) / vec2(textureSize(albedo_smooth_sampler_fs, 0));
  color += textureLod(albedo_smooth_sampler_fs, clamp(p.xy, half_texel, vec2(1.0) - half_texel), 0.0);
  color += textureOffset(layers_smooth_sampler_fs, vec3(p.xy, float(layer)), ivec2(2, 0), clamp(p.z, -16.0, 15.99));
  color += textureGrad(volume_smooth_sampler_fs, p, p.yzx, p.zxy);
  color += texture(probes_smooth_sampler_fs, vec4(p, float(layer))) * float(uint(textureSize(probes_smooth_sampler_fs, 0).z));
  result = color;
}
