// main (compute) --glsl-version 310es
#version 310 es

layout(local_size_x = 8, local_size_y = 8) in;
layout(rgba16f, binding = 0) uniform readonly highp image2DArray source;
layout(rgba8, binding = 1) uniform writeonly highp image2D screen;
layout(r32f, binding = 2) uniform coherent highp image2D heights;
layout(rgba8, binding = 3) uniform coherent writeonly highp image3D history;
layout(rgba8, binding = 3) uniform coherent readonly highp image3D history_read;

void main() {
  vec4 color = imageLoad(source, ivec3(clamp(ivec2(gl_GlobalInvocationID.xy), ivec2(0), imageSize(source).xy - 1), clamp(int(uint(imageSize(source).z) - 1u), 0, imageSize(source).z - 1)));
  imageStore(screen, ivec2(gl_GlobalInvocationID.xy), color.zyxw);
  imageStore(history, ivec3(gl_GlobalInvocationID), color);
  imageStore(heights, ivec2(int(gl_GlobalInvocationID.x), 0), color);
  memoryBarrierImage();
  barrier();
  memoryBarrierImage();
  imageStore(heights, ivec2(int(uint(imageSize(heights).x) - 1u), 0), imageLoad(history_read, clamp(ivec3(gl_GlobalInvocationID.yxz), ivec3(0), imageSize(history) - 1)) + imageLoad(heights, ivec2(0)));
}

// main (compute) --glsl-version 430
#version 430

layout(local_size_x = 8, local_size_y = 8) in;
layout(rgba16f, binding = 0) uniform readonly image2DArray source;
layout(rgba8, binding = 1) uniform writeonly image2D screen;
layout(r32f, binding = 2) uniform coherent image1D heights;
layout(rgba8, binding = 3) uniform coherent image3D history;

void main() {
  vec4 color = imageLoad(source, ivec3(ivec2(gl_GlobalInvocationID.xy), int(uint(imageSize(source).z) - 1u)));
  imageStore(screen, ivec2(gl_GlobalInvocationID.xy), color.zyxw);
  imageStore(history, ivec3(gl_GlobalInvocationID), color);
  imageStore(heights, int(gl_GlobalInvocationID.x), color);
  memoryBarrierImage();
  barrier();
  imageStore(heights, int(uint(imageSize(heights)) - 1u), imageLoad(history, ivec3(gl_GlobalInvocationID.yxz)) + imageLoad(heights, 0));
}
