// flags: --glsl-version 450
#version 450
#extension GL_ARB_sparse_texture_clamp : require

layout(binding = 0) uniform sampler2D ground;
layout(binding = 1) uniform samplerCube sky;
layout(binding = 2) uniform sampler2DShadow shadows;
layout(location = 0) in vec3 place;
layout(location = 1) flat in float resident;
layout(location = 0) out vec4 colour;

void main() {
    colour = textureClampARB(ground, place.xy, resident);
    colour += textureOffsetClampARB(ground, place.xy, ivec2(1, -1), resident, 0.5);
    colour += textureGradClampARB(sky, place, place.yzx, place.zxy, resident);
    colour *= textureClampARB(shadows, place, resident);
}
