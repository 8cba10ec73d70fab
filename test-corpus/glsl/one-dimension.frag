// WGSL and MSL have few operations on a 1D texture, and GLSL ES has none.
// flags: --glsl-version 460
#version 450
layout(binding = 0) uniform sampler1D ramp;
layout(binding = 1) uniform sampler1DArray ramps;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;

void main() {
    color = texture(ramp, at.x, 1.0);
    color += textureGrad(ramp, at.x, 0.5, at.y);
    color += textureLodOffset(ramp, at.x, 0.0, 2);
    color += texelFetchOffset(ramp, int(at.x), 0, -1);
    color += textureOffset(ramps, at, 3) * float(textureSize(ramps, 0).x);
}
