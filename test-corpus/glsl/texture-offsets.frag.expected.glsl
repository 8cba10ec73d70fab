#version 460

layout(binding = 0) uniform sampler2D image_fs;
layout(binding = 1) uniform sampler2D choices_0_fs;
layout(binding = 2) uniform sampler2D choices_1_fs;
layout(location = 0) in vec2 at;
layout(location = 1) flat in int which;
layout(location = 0) out vec4 color;

void main() {
  color = vec4(textureGatherOffset(image_fs, at, ivec2(-1, 0), 1).w, textureGatherOffset(image_fs, at, ivec2(2, 0), 1).w, textureGatherOffset(image_fs, at, ivec2(0, -3), 1).w, textureGatherOffset(image_fs, at, ivec2(0, 4), 1).w);
  int _1 = int(min(1u, uint(textureQueryLevels(image_fs)) - 1u));
  color += texelFetch(image_fs, clamp(ivec2(at) + ivec2(1, -2), ivec2(0), textureSize(image_fs, _1) - 1), _1);
  vec4 _2;
  switch (min(uint(which), 1u)) {
    case 0u: {
      _2 = texture(choices_0_fs, at);
      break;
    }
    default: {
      _2 = texture(choices_1_fs, at);
      break;
    }
  }
  color += _2;
}
