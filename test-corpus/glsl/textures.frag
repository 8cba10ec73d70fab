// flags: --glsl-version 460
#version 450
uniform sampler2D pictures[2];
uniform sampler2DArrayShadow cascades;
uniform texture2D depths;
uniform samplerShadow comparing;
layout(rgba8) writeonly uniform image2D narrow;
layout(rgba16f) writeonly uniform image2D wide;
in vec4 place;
out vec4 color;

vec4 second(sampler2D all[2]) { return textureProj(all[1], place.xyw, 1.0); }
void keep(writeonly image2D target) { imageStore(target, imageSize(target) - 1, color); }

void main() {
    color = second(pictures) + texelFetchOffset(pictures[0], ivec2(place), 1, ivec2(2, -1));
    color.x += texture(cascades, place) + textureSize(cascades, 0).z;
    color.y += textureProjLod(sampler2DShadow(depths, comparing), place, 0.0);
    color += textureGather(pictures[0], place.xy, 2);
    keep(narrow);
    keep(wide);
}
