#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require

layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer values_block {
  int values[];
};

void main() {
  int value = values[min(gl_LocalInvocationIndex, uint(values.length()) - 1u)];
  int sums = subgroupAdd(value) + subgroupExclusiveMul(value);
  int moved = subgroupShuffle(value, uint(value)) + subgroupShuffleUp(value, 1u) + subgroupBroadcast(value, 3u);
  int across = subgroupQuadSwapHorizontal(value) + subgroupQuadSwapVertical(value) + subgroupQuadBroadcast(value, 2u);
  bool _1 = subgroupElect();
  if (subgroupAny(value > 0) && _1) {
    values[min(gl_LocalInvocationIndex, uint(values.length()) - 1u)] = sums + moved + across;
  }
}
