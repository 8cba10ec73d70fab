// flags: --glsl-version 450
// flags: --format spvasm
// flags: --format hlsl --hlsl-model 6.7
#version 450

layout(rgba8, binding = 0) readonly uniform image2DMS source;
layout(r32ui, binding = 1) writeonly uniform uimage2DMSArray target;

void main() {
    ivec3 place = ivec3(gl_GlobalInvocationID);
    vec4 last = imageLoad(source, place.xy, imageSamples(source) - 1);
    imageStore(target, place, 2, uvec4(last * 255.0));
}
