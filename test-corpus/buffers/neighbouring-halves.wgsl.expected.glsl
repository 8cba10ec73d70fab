#version 310 es

layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};
shared uint tile[3000];

float tint_quantizeToF16_f32(float x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(vec2(x)));
  return _1.x;
}

float tint_at_vec2f32(vec2 v, uint i) {
  return i == 0u ? v.x : v.y;
}

void main() {
  for (uint i = gl_LocalInvocationIndex; i < 3000u; i += 8u) {
    tile[i] = 0u;
  }
  memoryBarrierShared();
  barrier();
  uint _1 = 5990u + gl_LocalInvocationIndex;
  vec2 _2 = unpackHalf2x16(tile[_1 >> 1u]);
  uint _3 = _1 >> 1u;
  uint _4 = (_1 & 1u) * 16u;
  atomicAnd(tile[_3], ~(65535u << (_4 & 31u)));
  atomicOr(tile[_3], packHalf2x16(vec2(tint_quantizeToF16_f32(tint_at_vec2f32(_2, _1 & 1u) + tint_quantizeToF16_f32(float(gl_LocalInvocationIndex))), 0.0)) << (_4 & 31u));
  memoryBarrierShared();
  barrier();
  uint _5 = min(gl_LocalInvocationIndex, uint(out_.length()) * 4u / 2u - 1u);
  uint _6 = 5997u - gl_LocalInvocationIndex;
  vec2 _7 = unpackHalf2x16(tile[_6 >> 1u]);
  uint _8 = _5 >> 1u;
  uint _9 = (_5 & 1u) * 16u;
  atomicAnd(out_[_8], ~(65535u << (_9 & 31u)));
  atomicOr(out_[_8], packHalf2x16(vec2(tint_at_vec2f32(_7, _6 & 1u), 0.0)) << (_9 & 31u));
}
