#version 460
#extension GL_KHR_shader_subgroup_basic : require

layout(local_size_x = 2, local_size_y = 2, local_size_z = 2) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[16];
};

uint tint_dot_vec3u32(uvec3 a, uvec3 b) {
  uvec3 products = a * b;
  return products.x + products.y + products.z;
}

void main() {
  if (subgroupElect() == (gl_SubgroupInvocationID == 0u)) {
    out_[min(tint_dot_vec3u32(gl_LocalInvocationID, uvec3(1u, 2u, 4u)) + 8u * gl_WorkGroupID.y, 15u)] = tint_dot_vec3u32(gl_GlobalInvocationID, uvec3(1u, 10u, 100u));
  }
}
