#version 310 es

layout(local_size_x = 2, local_size_y = 2) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};

void main() {
  uvec3 _1 = gl_GlobalInvocationID;
  uvec3 _2 = gl_NumWorkGroups;
  uint index = (_1.z * (_2.y * 2u) + _1.y) * (_2.x * 2u) + _1.x;
  uvec3 _3 = gl_WorkGroupID;
  uvec3 _4 = gl_NumWorkGroups;
  uint group = (_3.z * _4.y + _3.y) * _4.x + _3.x;
  out_[min(index, uint(out_.length()) - 1u)] = group;
}
