// In Vulkan, an invocation for one sample has that sample's position, and only its bit of the mask.
// flags: --glsl-version 450
#version 450
layout(location = 0) sample in float shade;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(gl_FragCoord.xy, gl_SampleMaskIn[0], shade);
}
