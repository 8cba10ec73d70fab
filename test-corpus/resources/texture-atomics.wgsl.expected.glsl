#version 450

layout(local_size_x = 8, local_size_y = 8) in;
layout(r32ui, binding = 0) uniform uimage2D counts;
layout(r32i, binding = 1) uniform iimage2DArray nearest;

void main() {
  imageAtomicAdd(counts, ivec2(gl_GlobalInvocationID.xy / 2u), 1u);
  imageAtomicMin(nearest, ivec3(ivec2(0), int(gl_GlobalInvocationID.z)), -int(gl_GlobalInvocationID.x));
}
