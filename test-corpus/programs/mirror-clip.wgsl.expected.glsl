#version 300 es
#extension GL_ANGLE_clip_cull_distance : require

layout(std140) uniform mirror_block_vs {
  mat4 view_projection;
  vec4 plane;
} mirror;
layout(location = 0) in vec3 point;
out float gl_ClipDistance[1];

void main() {
  float height = dot(mirror.plane, vec4(point, 1.0));
  vec3 image = point - 2.0 * height * mirror.plane.xyz;
  gl_Position = mirror.view_projection * vec4(image, 1.0);
  gl_ClipDistance = float[1](height);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}
