#version 460

layout(binding = 0) uniform sampler2D pictures_0_fs;
layout(binding = 1) uniform sampler2D pictures_1_fs;
layout(binding = 2) uniform sampler2DArrayShadow cascades_fs;
layout(binding = 3) uniform sampler2DShadow depths_comparing_fs;
layout(rgba8, binding = 0) uniform writeonly image2D narrow_fs;
layout(rgba16f, binding = 1) uniform writeonly image2D wide_fs;
layout(location = 0) in vec4 place;
layout(location = 0) out vec4 color;

vec4 second() {
  vec3 _1 = place.xyw;
  return texture(pictures_1_fs, _1.xy / _1.z, 1.0);
}

void keep() {
  imageStore(narrow_fs, imageSize(narrow_fs) - 1, color);
}

void keep_1() {
  imageStore(wide_fs, imageSize(wide_fs) - 1, color);
}

void main() {
  int _1 = int(min(1u, uint(textureQueryLevels(pictures_0_fs)) - 1u));
  color = second() + texelFetch(pictures_0_fs, clamp(ivec2(place.xy) + ivec2(2, -1), ivec2(0), textureSize(pictures_0_fs, _1) - 1), _1);
  color.x += texture(cascades_fs, place) + float(ivec3(uvec3(uvec2(textureSize(cascades_fs, 0).xy), uint(textureSize(cascades_fs, 0).z))).z);
  float _2 = place.w;
  color.y += textureLod(depths_comparing_fs, vec3(place.xy / _2, place.z / _2), 0.0);
  color += textureGather(pictures_0_fs, place.xy, 2);
  keep();
  keep_1();
}
