// Draws what a mirror shows: the scene reflected in a plane, and cut off at it.
// flags: --glsl-version 300es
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
  let height = dot(mirror.plane, vec4(point, 1));
  let image = point - 2 * height * mirror.plane.xyz;
  return Clipped(mirror.view_projection * vec4(image, 1), array(height));
}
