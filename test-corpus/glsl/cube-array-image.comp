// The third coordinate counts the faces of all cubes.
// flags: --glsl-version 450
#version 450
layout(binding = 0, r32f) uniform imageCubeArray probes;

void main() {
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    imageStore(probes, texel, imageLoad(probes, ivec3(1, 2, 15)));
}
