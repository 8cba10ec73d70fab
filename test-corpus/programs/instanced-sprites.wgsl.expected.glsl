// place (vertex)
#version 310 es

struct Sprite {
  vec3 center;
  float angle;
  uint color;
};

layout(std140, binding = 0) uniform scene_block_vs {
  mat4 view_projection;
  mat4 cascades[3];
  vec3 splits;
} scene;
layout(location = 0) in vec3 center;
layout(location = 1) in float angle;
layout(location = 2) in uint color;
invariant gl_Position;
layout(location = 0) out vec3 world;
layout(location = 1) centroid out vec2 uv;
layout(location = 2) flat out vec4 color_1;
layout(location = 3) flat out uint layer;
uniform uint tint_first_instance_vs;

vec4 tint_unpack4x8unorm(uint word) {
  return vec4(uvec4(word) << uvec4(24u, 16u, 8u, 0u) >> uvec4(24u)) / 255.0;
}

void main() {
  Sprite sprite = Sprite(center, angle, color);
  uint corner = uint(gl_VertexID);
  uint id = uint(gl_InstanceID) + tint_first_instance_vs;
  vec2 uv_1 = vec2[4](vec2(0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0))[min(corner, 3u)];
  mat2 turn = mat2(cos(sprite.angle), sin(sprite.angle), -sin(sprite.angle), cos(sprite.angle));
  vec3 world_1 = sprite.center + vec3(turn * (uv_1 - 0.5), 0.0);
  gl_Position = scene.view_projection * vec4(world_1, 1.0);
  world = world_1;
  uv = uv_1;
  color_1 = tint_unpack4x8unorm(sprite.color);
  layer = id % 16u;
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// shade (fragment)
#version 310 es
precision highp float;
precision highp int;

struct Quad {
  vec4 position;
  vec3 world;
  vec2 uv;
  vec4 color;
  uint layer;
};

layout(std140, binding = 0) uniform scene_block_fs {
  mat4 view_projection;
  mat4 cascades[3];
  vec3 splits;
} scene;
layout(binding = 0) uniform highp sampler2DArray atlas_atlas_sampler_fs;
layout(binding = 1) uniform highp sampler2DArrayShadow shadows_shadow_sampler_fs;
layout(location = 0) in vec3 world;
layout(location = 1) centroid in vec2 uv;
layout(location = 2) flat in vec4 color;
layout(location = 3) flat in uint layer;
layout(location = 0) out vec4 result;

uint tint_dot_vec3u32(uvec3 a, uvec3 b) {
  uvec3 products = a * b;
  return products.x + products.y + products.z;
}

void main() {
  Quad quad = Quad(gl_FragCoord, world, uv, color, layer);
  uint cascade = min(tint_dot_vec3u32(uvec3(lessThan(scene.splits, vec3(quad.position.z))), uvec3(1u)), 2u);
  vec4 lit = scene.cascades[cascade] * vec4(quad.world, 1.0);
  vec2 uv_1 = lit.xy / lit.w * vec2(0.5, -0.5) + 0.5;
  float visibility = texture(shadows_shadow_sampler_fs, vec4(uv_1, float(cascade), lit.z / lit.w));
  vec4 texel = texture(atlas_atlas_sampler_fs, vec3(quad.uv, float(quad.layer))) * quad.color;
  result = vec4(texel.xyz * (0.3 + 0.7 * visibility), texel.w);
}
