#version 460

struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

layout(std430, binding = 0) buffer Lock_block_fs {
  uint owner;
} Lock;
layout(binding = 0) uniform sampler2D image_fs;
layout(binding = 1) uniform samplerBuffer table_fs;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;
bool is_demoted = false;
bool tint_discarded = false;

void main() {
  if (at.x < 0.0) {
    is_demoted = true;
    tint_discarded = true;
  }
  vec2 v_gl_PointCoord = vec2(gl_PointCoord.x, 1.0 - gl_PointCoord.y);
  color = vec4(v_gl_PointCoord, textureQueryLod(image_fs, at)) + texelFetch(table_fs, clamp(int(at.y), 0, textureSize(table_fs) - 1));
  bool _1 = tint_discarded;
  bool _2 = is_demoted;
  _atomic_compare_exchange_result_u32 _3;
  if (!tint_discarded) {
    uint _4 = atomicCompSwap(Lock.owner, 0u, 1u);
    _3 = _atomic_compare_exchange_result_u32(_4, _4 == 0u);
  } else {
    _3 = _atomic_compare_exchange_result_u32(0u, true);
  }
  color.x += float(gl_HelperInvocation || _1 || _2) + float(_3.old_value);
  color.y += dFdxCoarse(at.x) + dFdyFine(at.x) + fwidthCoarse(at.y);
  if (tint_discarded) {
    discard;
  }
}
