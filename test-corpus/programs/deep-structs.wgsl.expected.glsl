#version 300 es
precision highp float;
precision highp int;

struct Leaf {
  float weight;
  uvec2 tint;
};

struct tint_Array {
  Leaf elements[2];
};

struct Twig {
  tint_Array leaves[2];
};

struct Branch {
  Twig twig;
  int length_;
};

layout(std140) uniform tree_block_fs {
  uvec4 tree_fs[9];
};
flat in uint tint_varying_0;
layout(location = 0) out float result;

uint tint_at_vec4u32(uvec4 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : i == 2u ? v.z : v.w;
}

Leaf tint_load_tree_Leaf(uint at) {
  uint _1 = at * 2u;
  uint _2 = at + 1u;
  uvec4 _3 = tree_fs[_2 >> 1u];
  return Leaf(uintBitsToFloat(tint_at_vec4u32(tree_fs[_1 >> 2u], _1 & 3u)), (_2 & 1u) == 0u ? _3.xy : _3.zw);
}

Leaf[2] tint_load_tree_array(uint at) {
  Leaf value[2];
  for (uint i = 0u; i < 2u; i++) {
    value[i] = tint_load_tree_Leaf(at + i * 2u);
  }
  return value;
}

tint_Array[2] tint_load_tree_array_1(uint at) {
  tint_Array value[2];
  for (uint i = 0u; i < 2u; i++) {
    value[i].elements = tint_load_tree_array(at + i * 4u);
  }
  return value;
}

Twig tint_load_tree_Twig(uint at) {
  return Twig(tint_load_tree_array_1(at));
}

Branch tint_load_tree_Branch(uint at) {
  uint _1 = at * 2u + 16u;
  return Branch(tint_load_tree_Twig(at), int(tint_at_vec4u32(tree_fs[_1 >> 2u], _1 & 3u)));
}

Branch[2] tint_load_tree_array_2(uint at) {
  Branch value[2];
  for (uint i = 0u; i < 2u; i++) {
    value[i] = tint_load_tree_Branch(at * 2u + i * 9u);
  }
  return value;
}

uint[26] tint_load_tree_Tree(uint at) {
  Branch _1[2] = tint_load_tree_array_2(at);
  uint _2[26];
  for (uint i = 0u; i < 2u; i++) {
    Branch _3 = _1[i];
    tint_Array _4[2] = _3.twig.leaves;
    for (uint i_1 = 0u; i_1 < 2u; i_1++) {
      Leaf _5[2] = _4[i_1].elements;
      for (uint i_2 = 0u; i_2 < 2u; i_2++) {
        Leaf _6 = _5[i_2];
        _2[i * 13u + i_1 * 6u + i_2 * 3u] = floatBitsToUint(_6.weight);
        uvec2 _7 = _6.tint;
        _2[i * 13u + i_1 * 6u + i_2 * 3u + 1u] = _7.x;
        _2[i * 13u + i_1 * 6u + i_2 * 3u + 2u] = _7.y;
      }
    }
    _2[i * 13u + 12u] = uint(_3.length_);
  }
  return _2;
}

void main() {
  uint copy[26] = tint_load_tree_Tree(0u);
  uint _1 = min(tint_varying_0, 1u);
  uint _2 = min(tint_varying_0, 1u);
  copy[_1 * 13u + _2 * 3u + 6u] = floatBitsToUint(uintBitsToFloat(copy[_1 * 13u + _2 * 3u + 6u]) + 1.0);
  result = uintBitsToFloat(copy[min(tint_varying_0, 1u) * 6u + 13u]);
}
