#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[32];
};
layout(std430, binding = 1) buffer n_block {
  uint n[128];
};
uint calls = 0u;

uint tint_dot_vec4u32(uvec4 a, uvec4 b) {
  uvec4 products = a * b;
  return products.x + products.y + products.z + products.w;
}

uint mask(bvec4 flags) {
  return tint_dot_vec4u32(uvec4(flags), uvec4(1u, 2u, 4u, 8u));
}

bool count() {
  calls++;
  return true;
}

void main() {
  uvec4 lanes = uvec4(n[0], n[1], n[2], n[3]);
  bvec4 high = greaterThanEqual(lanes, uvec4(2u));
  bvec4 odd = equal(lanes & uvec4(1u), uvec4(1u));
  out_[0] = mask(bvec4(uvec4(high) & uvec4(odd)));
  out_[1] = mask(bvec4(uvec4(high) | uvec4(odd)));
  out_[2] = mask(not(high));
  out_[3] = mask(equal(high, odd));
  out_[4] = uint(any(high) && odd.y);
  out_[5] = uint(all(high) || odd.x);
  uvec2 chosen = mix(uvec2(10u, 11u), uvec2(20u, 21u), odd.xy);
  out_[6] = chosen.x;
  out_[7] = chosen.y;
  out_[8] = (odd.y ? uvec2(20u, 21u) : uvec2(10u, 11u)).x;
  out_[9] = floatBitsToUint(mix(vec2(1.0), vec2(2.0), odd.xy).y);
  bool _1 = count();
  bool _2 = count();
  bool _3 = count();
  bool ignored = odd.y || _3 ? odd.x && _2 : _1;
  out_[10] = calls;
  out_[11] = ignored ? 31u : 30u;
}
