#version 450

layout(binding = 0) uniform sampler2D picture_fs;
layout(location = 0) in vec4 place;
layout(location = 0) out vec4 color;

void main() {
  color = textureGatherOffset(picture_fs, place.xy, ivec2(7, -8), 0);
  color += textureGatherOffset(picture_fs, place.xy, ivec2(20, 0), 1);
  color += textureGather(picture_fs, place.xy + vec2(ivec2(place.zw)) / vec2(textureSize(picture_fs, 0)), 0);
}
