// Instanced quads from a layered atlas, with packed colours and a cascaded shadow map.
struct Scene {
  view_projection: mat4x4f,
  cascades: array<mat4x4f, 3>,
  splits: vec3f,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var atlas_sampler: sampler;
@group(0) @binding(3) var shadows: texture_depth_2d_array;
@group(0) @binding(4) var shadow_sampler: sampler_comparison;

struct Sprite {
  @location(0) center: vec3f,
  @location(1) angle: f32,
  @location(2) color: u32,
}

struct Quad {
  @builtin(position) @invariant position: vec4f,
  @location(0) world: vec3f,
  @location(1) @interpolate(perspective, centroid) uv: vec2f,
  @location(2) @interpolate(flat, either) color: vec4f,
  @location(3) @interpolate(flat, either) layer: u32,
}

@vertex
fn place(sprite: Sprite, @builtin(vertex_index) corner: u32, @builtin(instance_index) id: u32) -> Quad {
  let uv = array(vec2f(0, 0), vec2f(1, 0), vec2f(0, 1), vec2f(1, 1))[corner];
  let turn = mat2x2(cos(sprite.angle), sin(sprite.angle), -sin(sprite.angle), cos(sprite.angle));
  let world = sprite.center + vec3(turn * (uv - 0.5), 0);
  return Quad(scene.view_projection * vec4(world, 1), world, uv, unpack4x8unorm(sprite.color), id % 16);
}

@fragment
fn shade(quad: Quad) -> @location(0) vec4f {
  let cascade = min(dot(vec3u(scene.splits < vec3(quad.position.z)), vec3u(1)), 2);
  let lit = scene.cascades[cascade] * vec4(quad.world, 1);
  let uv = lit.xy / lit.w * vec2(0.5, -0.5) + 0.5;
  let visibility = textureSampleCompare(shadows, shadow_sampler, uv, cascade, lit.z / lit.w);
  let texel = textureSample(atlas, atlas_sampler, quad.uv, quad.layer) * quad.color;
  return vec4(texel.rgb * (0.3 + 0.7 * visibility), texel.a);
}
