#version 460

layout(binding = 0) uniform sampler2DShadow shadow_map_comparison_fs;
layout(binding = 1) uniform sampler2DArray layers_1_fs;
layout(r32ui, binding = 0) uniform uimage2D counts_fs;
layout(location = 0) in vec3 uvw;
layout(location = 0) out vec4 color;

float visibility(vec3 at) {
  float _1 = at.z;
  return texture(shadow_map_comparison_fs, vec3(at.xy / _1, 0.5 / _1));
}

void main() {
  color = texture(layers_1_fs, uvw, 0.5) * visibility(uvw);
  imageAtomicAdd(counts_fs, ivec2(uvec3(uvec2(textureSize(layers_1_fs, 0).xy), uint(textureSize(layers_1_fs, 0).z)).xz), 1u);
}
