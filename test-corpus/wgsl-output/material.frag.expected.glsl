#version 460

layout(std140, binding = 0) uniform Material_block_fs {
  uvec4 tint_padding_0[4];
  float cutoff;
  float stride;
} Material;
layout(binding = 0) uniform sampler2DArray albedo_fs;
layout(binding = 1) uniform sampler2DShadow shadows_fs;
layout(location = 0) in vec3 uv;
layout(location = 1) flat in int taps;
layout(location = 2) in mat2 spread;
layout(location = 0) out vec4 color;

vec4 opaque_texel() {
  vec4 texel = texture(albedo_fs, uv);
  if (texel.w < Material.cutoff || Material.stride <= 0.0) {
    discard;
    return vec4(0.0);
  }
  return texel;
}

void main() {
  color = opaque_texel();
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (float at = 0.0; at < float(taps) && laps_left != 0u; at += Material.stride) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    vec3 _1 = color.xyz * texture(shadows_fs, vec3(spread * vec2(at), uv.z));
    color.x = _1.x;
    color.y = _1.y;
    color.z = _1.z;
  }
}
