// flags: --glsl-version 450 --binding-count 0:0=2,1:0=2,2:0=2
// flags: --format spvasm
// flags: --format hlsl
#version 450
#extension GL_EXT_nonuniform_qualifier : require

layout(set = 0, binding = 0) uniform texture2D pictures[];
layout(set = 0, binding = 1) uniform sampler smooth_edges;
layout(set = 1, binding = 0) uniform Material { vec4 tint; } materials[];
layout(set = 2, binding = 0) readonly buffer Weights { float values[]; } weights[];
layout(push_constant) uniform Draw { uint backdrop; };

layout(location = 0) flat in uint material;
layout(location = 0) out vec4 colour;

vec4 centre(texture2D picture) {
    return textureLod(sampler2D(picture, smooth_edges), vec2(0.5), 0.0);
}

void main() {
    colour = centre(pictures[nonuniformEXT(material)]) * materials[nonuniformEXT(material)].tint;
    colour.a = weights[nonuniformEXT(material)].values[1];
    // A push constant is the same for the whole draw.
    colour += textureLod(sampler2D(pictures[backdrop], smooth_edges), vec2(0.0), 0.0);
}
