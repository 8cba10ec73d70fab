// Where one draw renders every view, an attachment has a layer for each.
// flags: --views 2
// flags: --format hlsl --views 2 --hlsl-model 6.1
#version 450

layout(input_attachment_index = 0, set = 0, binding = 0) uniform subpassInput albedo;
layout(location = 0) out vec4 colour;

void main() {
    colour = subpassLoad(albedo);
}
