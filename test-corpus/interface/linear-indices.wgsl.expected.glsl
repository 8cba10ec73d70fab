#version 310 es

layout(local_size_x = 2, local_size_y = 2) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};

void main() {
  uint index = (gl_GlobalInvocationID.z * (gl_NumWorkGroups.y * 2u) + gl_GlobalInvocationID.y) * (gl_NumWorkGroups.x * 2u) + gl_GlobalInvocationID.x;
  uint group = (gl_WorkGroupID.z * gl_NumWorkGroups.y + gl_WorkGroupID.y) * gl_NumWorkGroups.x + gl_WorkGroupID.x;
  out_[min(index, uint(out_.length()) - 1u)] = group;
}
