#version 310 es
precision highp float;
precision highp int;

layout(std140, binding = 0) uniform lights_block_fs {
  vec4 color;
} lights[4];
layout(std140, binding = 4) uniform Draw_block_fs {
  uvec4 Draw_fs[1];
};
layout(binding = 0) uniform highp sampler2D layers_0_fs;
layout(binding = 1) uniform highp sampler2D layers_1_fs;
layout(binding = 2) uniform highp sampler2D layers_2_fs;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

void main() {
  vec4 _1;
  switch (min(uint(int(Draw_fs[0].x)), 2u)) {
    case 0u: {
      _1 = texture(layers_0_fs, uv);
      break;
    }
    case 1u: {
      _1 = texture(layers_1_fs, uv);
      break;
    }
    default: {
      _1 = texture(layers_2_fs, uv);
      break;
    }
  }
  uint _2 = uint(int(Draw_fs[0].x) & 1) + 1u;
  color = _1 * lights[2].color * uintBitsToFloat(tint_at_vec4u32(Draw_fs[_2 >> 2u], _2 & 3u));
}
