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
  uint _1;
  switch (min(material, 1u)) {
    case 0u: {
      _1 = atomicAdd(tallies[0].hits, 1u);
      break;
    }
    default: {
      _1 = atomicAdd(tallies[1].hits, 1u);
      break;
    }
  }
  uint _2 = min(material, 1u);
  uint _3;
  switch (_2) {
    case 0u: {
      _3 = uint(tallies[0].levels.length());
      break;
    }
    default: {
      _3 = uint(tallies[1].levels.length());
      break;
    }
  }
  uint _4 = min(3u, _3 - 1u);
  float _5;
  switch (_2) {
    case 0u: {
      _5 = tallies[0].levels[_4];
      break;
    }
    default: {
      _5 = tallies[1].levels[_4];
      break;
    }
  }
  vec4 _6;
  switch (min(material, 1u)) {
    case 0u: {
      _6 = textureLod(pictures_0_samplers_1_fs, vec2(0.5), _5);
      break;
    }
    default: {
      _6 = textureLod(pictures_1_samplers_1_fs, vec2(0.5), _5);
      break;
    }
  }
  result = _6;
}
