// Index 0 is the default. It moves no colour to another target, and needs no dual-source blending.
#version 450
layout(location = 1, index = 0) out vec4 normal;
layout(location = 2, index = 0) out vec4 albedo;

void main() {
    normal = vec4(1);
    albedo = vec4(2);
}
