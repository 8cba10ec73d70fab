#version 310 es

struct Pair {
  uint a;
  int b;
};

struct Tight {
  uint words[7];
  Pair pair;
  uvec2 halves[20];
};

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform tight_block {
  uvec4 tight[13];
};
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};

Pair tint_load_tight_Pair(uint at) {
  return Pair(tight[at].w, int(tight[at + 1u].x));
}

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

uint[7] tint_load_tight_array(uint at) {
  uint value[7];
  for (uint i = 0u; i < 7u; i++) {
    uint _1 = at * 4u + i;
    value[i] = tint_at_vec4u32(tight[_1 >> 2u], _1 & 3u);
  }
  return value;
}

uvec2[20] tint_load_tight_array_1(uint at) {
  uvec2 value[20];
  for (uint i = 0u; i < 20u; i++) {
    uint _1 = at * 2u + i + 1u;
    uvec4 _2 = tight[_1 >> 1u];
    value[i] = (_1 & 1u) == 0u ? _2.xy : _2.zw;
  }
  return value;
}

Tight tint_load_tight_Tight(uint at) {
  return Tight(tint_load_tight_array(at), tint_load_tight_Pair(at + 1u), tint_load_tight_array_1(at + 2u));
}

void main() {
  out_[0] = tight[1].y;
  uint _1 = min(tight[0].w, 6u);
  out_[min(1u, uint(out_.length()) - 1u)] = tint_at_vec4u32(tight[_1 >> 2u], _1 & 3u) * 3u;
  Pair pair = tint_load_tight_Pair(1u);
  out_[min(2u, uint(out_.length()) - 1u)] = pair.a;
  out_[min(3u, uint(out_.length()) - 1u)] = uint(pair.b);
  uint _2 = min(tight[0].y, 19u) * 2u + 11u;
  out_[min(4u, uint(out_.length()) - 1u)] = tint_at_vec4u32(tight[_2 >> 2u], _2 & 3u);
  Tight whole = tint_load_tight_Tight(0u);
  out_[min(5u, uint(out_.length()) - 1u)] = whole.halves[19].y;
}
