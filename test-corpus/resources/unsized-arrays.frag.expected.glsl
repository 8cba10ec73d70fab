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
  colour = centre(material) * materials[min(material, 1u)].tint;
  uint _1 = min(material, 1u);
  colour.w = weights[_1].values[min(1u, uint(weights[_1].values.length()) - 1u)];
  vec4 _2;
  switch (min(Draw.backdrop, 1u)) {
    case 0u: {
      _2 = textureLod(pictures_0_smooth_edges_fs, vec2(0.0), 0.0);
      break;
    }
    default: {
      _2 = textureLod(pictures_1_smooth_edges_fs, vec2(0.0), 0.0);
      break;
    }
  }
  colour += _2;
}
