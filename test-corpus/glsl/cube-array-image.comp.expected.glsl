#version 450

layout(local_size_x = 1) in;
layout(r32f, binding = 0) uniform imageCubeArray probes;

void main() {
  ivec3 texel = ivec3(gl_GlobalInvocationID);
  imageStore(probes, texel, imageLoad(probes, ivec3(1, 2, 15)));
}
