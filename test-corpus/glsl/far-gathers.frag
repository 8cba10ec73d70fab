// An offset that is not from -8 to 7, or not constant, joins the coordinates where it must.
// flags: --glsl-version 450
#version 450
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec4 place;
layout(location = 0) out vec4 color;

void main() {
    color = textureGatherOffset(picture, place.xy, ivec2(7, -8));
    color += textureGatherOffset(picture, place.xy, ivec2(20, 0), 1);
    color += textureGatherOffset(picture, place.xy, ivec2(place.zw));
}
