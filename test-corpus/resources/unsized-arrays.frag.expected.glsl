#version 450

layout(std140, binding = 0) uniform materials_block_fs {
  vec4 tint;
} materials[2];
layout(std140, binding = 2) uniform Draw_block_fs {
  uint backdrop;
} Draw;
layout(std430, binding = 0) readonly buffer weights_block_fs {
  float values[];
} weights[2];
layout(binding = 0) uniform sampler2D pictures_0_smooth_edges_fs;
layout(binding = 1) uniform sampler2D pictures_1_smooth_edges_fs;
layout(location = 0) flat in uint material;
layout(location = 0) out vec4 colour;

vec4 centre(uint index) {
  vec4 _1;
  switch (min(index, 1u)) {
    case 0u: {
      _1 = textureLod(pictures_0_smooth_edges_fs, vec2(0.5), 0.0);
      break;
    }
    default: {
      _1 = textureLod(pictures_1_smooth_edges_fs, vec2(0.5), 0.0);
      break;
    }
  }
  return _1;
}

void main() {
  vec4 _1;
  switch (min(material, 1u)) {
    case 0u: {
      _1 = materials[0].tint;
      break;
    }
    default: {
      _1 = materials[1].tint;
      break;
    }
  }
  colour = centre(material) * _1;
  uint _2 = min(material, 1u);
  uint _3;
  switch (_2) {
    case 0u: {
      _3 = uint(weights[0].values.length());
      break;
    }
    default: {
      _3 = uint(weights[1].values.length());
      break;
    }
  }
  uint _4 = min(1u, _3 - 1u);
  float _5;
  switch (_2) {
    case 0u: {
      _5 = weights[0].values[_4];
      break;
    }
    default: {
      _5 = weights[1].values[_4];
      break;
    }
  }
  colour.w = _5;
  vec4 _6;
  switch (min(Draw.backdrop, 1u)) {
    case 0u: {
      _6 = textureLod(pictures_0_smooth_edges_fs, vec2(0.0), 0.0);
      break;
    }
    default: {
      _6 = textureLod(pictures_1_smooth_edges_fs, vec2(0.0), 0.0);
      break;
    }
  }
  colour += _6;
}
