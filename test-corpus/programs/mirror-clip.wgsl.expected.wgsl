enable clip_distances;

struct Mirror {
  view_projection: mat4x4f,
  plane: vec4f,
}

struct Clipped {
  @builtin(position) position: vec4f,
  @builtin(clip_distances) distances: array<f32, 1>,
}

@group(0) @binding(0) var<uniform> mirror: Mirror;

@vertex
fn main(@location(0) point: vec3f) -> Clipped {
  let height = dot(mirror.plane, vec4f(point, 1.0));
  let image = point - 2.0 * height * mirror.plane.xyz;
  return Clipped(mirror.view_projection * vec4f(image, 1.0), array<f32, 1>(height));
}
