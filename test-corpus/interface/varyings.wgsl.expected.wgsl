struct Varyings {
  @builtin(position) @invariant position: vec4f,
  @location(0) color: vec4f,
  @location(1) @interpolate(flat, either) id: u32,
  @location(2) @interpolate(perspective, centroid) uv: vec2f,
}

@vertex
fn vs(@location(3) corner: vec3f, @builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Varyings {
  return Varyings(vec4f(corner, 1.0), vec4f(f32(vertex)), instance, corner.xy);
}

@fragment
fn fs(@location(2) @interpolate(perspective, centroid) at: vec2f, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
  return vec4f(at, f32(is_front), 1.0);
}
