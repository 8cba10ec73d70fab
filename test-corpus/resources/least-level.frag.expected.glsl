#version 450
#extension GL_ARB_sparse_texture_clamp : require

layout(binding = 0) uniform sampler2D ground_fs;
layout(binding = 1) uniform samplerCube sky_fs;
layout(binding = 2) uniform sampler2DShadow shadows_fs;
layout(location = 0) in vec3 place;
layout(location = 1) flat in float resident;
layout(location = 0) out vec4 colour;

void main() {
  colour = textureClampARB(ground_fs, place.xy, resident);
  colour += textureOffsetClampARB(ground_fs, place.xy, ivec2(1, -1), resident, 0.5);
  colour += textureGradClampARB(sky_fs, place, place.yzx, place.zxy, resident);
  colour *= textureClampARB(shadows_fs, place, resident);
}
