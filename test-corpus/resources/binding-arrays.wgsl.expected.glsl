#version 450

layout(std430, binding = 0) buffer tallies_block_fs {
  uint hits;
  float levels[];
} tallies[2];
layout(binding = 0) uniform sampler2D pictures_0_samplers_1_fs;
layout(binding = 1) uniform sampler2D pictures_1_samplers_1_fs;
layout(location = 0) flat in uint material;
layout(location = 0) out vec4 result;

void main() {
  atomicAdd(tallies[min(material, 1u)].hits, 1u);
  uint _1 = min(material, 1u);
  float _2 = tallies[_1].levels[min(3u, uint(tallies[_1].levels.length()) - 1u)];
  vec4 _3;
  switch (min(material, 1u)) {
    case 0u: {
      _3 = textureLod(pictures_0_samplers_1_fs, vec2(0.5), _2);
      break;
    }
    default: {
      _3 = textureLod(pictures_1_samplers_1_fs, vec2(0.5), _2);
      break;
    }
  }
  result = _3;
}
