#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require

layout(local_size_x = 1) in;
layout(std430, binding = 0) coherent buffer result_block {
  uint words[];
} result;

void main() {
  uint _1 = subgroupBallotBitCount(gl_SubgroupLtMask);
  result.words[0] = _1;
  result.words[min(1u, uint(result.words.length()) - 1u)] = uint(subgroupInclusiveMin(int(_1)));
  memoryBarrierBuffer();
  memoryBarrierShared();
  barrier();
  result.words[min(2u, uint(result.words.length()) - 1u)] = bool(subgroupClusteredOr(uint(_1 == 0u), 4u)) ? 1u : 0u;
}
