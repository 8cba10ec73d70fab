#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[32];
};
layout(std430, binding = 1) buffer n_block {
  uint n[128];
};

int tint_div_i32(int a, int b) {
  int divisor = b == 0 || a == -2147483647 - 1 && b == -1 ? 1 : b;
  return a / divisor;
}

int tint_rem_i32(int a, int b) {
  int divisor = b == 0 || a == -2147483647 - 1 && b == -1 ? 1 : b;
  return a - a / divisor * divisor;
}

uint tint_div_u32(uint a, uint b) {
  uint divisor = b == 0u ? 1u : b;
  return a / divisor;
}

uint tint_rem_u32(uint a, uint b) {
  uint divisor = b == 0u ? 1u : b;
  return a % divisor;
}

ivec2 tint_div_vec2i32(int a, ivec2 b) {
  ivec2 _1 = ivec2(a);
  ivec2 divisor = mix(b, ivec2(1), bvec2(uvec2(equal(b, ivec2(0))) | uvec2(bvec2(uvec2(equal(_1, ivec2(-2147483647 - 1))) & uvec2(equal(b, ivec2(-1)))))));
  return _1 / divisor;
}

uvec2 tint_rem_vec2u32(uvec2 a, uint b) {
  uvec2 _1 = uvec2(b);
  uvec2 divisor = mix(_1, uvec2(1u), equal(_1, uvec2(0u)));
  return a % divisor;
}

void main() {
  int zero = int(n[0]);
  int two = int(n[2]);
  int seven = int(n[7]);
  int lowest = int(n[1] << 31u);
  out_[0] = uint(tint_div_i32(-seven, two));
  out_[1] = uint(tint_rem_i32(-seven, two));
  out_[2] = uint(tint_rem_i32(seven, -two));
  out_[3] = uint(tint_div_i32(seven, zero));
  out_[4] = uint(tint_rem_i32(seven, zero));
  out_[5] = uint(tint_div_i32(lowest, zero - 1));
  out_[6] = uint(tint_rem_i32(lowest, zero - 1));
  out_[7] = tint_div_u32(n[7], n[0]);
  out_[8] = tint_rem_u32(n[7], n[0]);
  out_[9] = tint_rem_u32(n[7], n[4]);
  ivec2 quotients = tint_div_vec2i32(seven, ivec2(zero, -two));
  uvec2 remainders = tint_rem_vec2u32(uvec2(n[6], n[7]), n[3]);
  out_[10] = uint(quotients.x);
  out_[11] = uint(quotients.y);
  out_[12] = remainders.x;
  out_[13] = remainders.y;
  out_[14] = uint(-seven / 3);
  int _1 = -seven;
  out_[15] = uint(_1 - _1 / 3 * 3);
  out_[16] = n[7] / 4u;
  out_[17] = n[7] % 4u;
}
