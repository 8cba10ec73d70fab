#version 450

layout(local_size_x = 1) in;
layout(rgba8, binding = 0) uniform readonly image2DMS source;
layout(r32ui, binding = 1) uniform writeonly uimage2DMSArray target;

void main() {
  ivec3 place = ivec3(gl_GlobalInvocationID);
  vec4 last = imageLoad(source, place.xy, int(uint(imageSamples(source))) - 1);
  imageStore(target, place, 2, uvec4(last * 255.0));
}
