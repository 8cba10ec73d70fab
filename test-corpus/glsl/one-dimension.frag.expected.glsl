#version 460

layout(binding = 0) uniform sampler1D ramp_fs;
layout(binding = 1) uniform sampler1DArray ramps_fs;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;

void main() {
  color = texture(ramp_fs, at.x, 1.0);
  color += textureGrad(ramp_fs, at.x, 0.5, at.y);
  color += textureLodOffset(ramp_fs, at.x, 0.0, 2);
  color += texelFetch(ramp_fs, clamp(int(at.x) + -1, 0, textureSize(ramp_fs, 0) - 1), 0);
  color += textureOffset(ramps_fs, at, 3) * float(ivec2(uvec2(uint(textureSize(ramps_fs, 0).x), uint(textureSize(ramps_fs, 0).y))).x);
}
