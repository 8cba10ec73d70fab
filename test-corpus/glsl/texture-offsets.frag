// flags: --glsl-version 460
#version 450
layout(binding = 0) uniform sampler2D image;
layout(binding = 1) uniform sampler2D choices[2];
layout(location = 0) in vec2 at;
layout(location = 1) flat in int which;
layout(location = 0) out vec4 color;

void main() {
    const ivec2 corners[4] = { ivec2(-1, 0), ivec2(2, 0), ivec2(0, -3), ivec2(0, 4) };
    color = textureGatherOffsets(image, at, corners, 1);
    color += texelFetchOffset(image, ivec2(at), 1, ivec2(1, -2));
    color += texture(choices[which], at);
}
