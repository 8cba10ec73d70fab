enable wgpu_per_vertex;

@vertex
fn place(@builtin(view_index) view: u32) -> @builtin(position) vec4f {
  return vec4f(f32(view));
}

@fragment @early_depth_test(force)
fn shade(@builtin(barycentric) weights: vec3f, @builtin(barycentric_no_perspective) on_screen: vec3f, @builtin(view_index) view: u32, @location(0) @interpolate(per_vertex) colors: array<vec4f, 3>) -> @location(0) vec4f {
  let _1 = array<vec4f, 3>(colors[0], colors[1], colors[2]);
  return _1[0] * weights.x + _1[view] * on_screen.y;
}
