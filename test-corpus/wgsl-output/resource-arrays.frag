// WGSL has no arrays of resources, and none among the immediates.
// flags: --format wgsl
#version 460
layout(binding = 0) uniform sampler2D layers[3];
layout(binding = 1) uniform Light { vec4 color; } lights[4];
layout(push_constant) uniform Draw { int layer; float weights[2]; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    color = texture(layers[layer], uv) * lights[2].color * weights[layer & 1];
}
