// Only SPIR-V has input attachments. Every other target loads the fragment's own texel.
#version 450

layout(input_attachment_index = 0, set = 0, binding = 0) uniform subpassInput albedo;
layout(input_attachment_index = 1, set = 0, binding = 1) uniform usubpassInputMS coverage;
layout(location = 0) out vec4 colour;

vec4 darken(subpassInput source) {
    return subpassLoad(source) * 0.5;
}

void main() {
    colour = darken(albedo) * float(subpassLoad(coverage, 1).x);
}
