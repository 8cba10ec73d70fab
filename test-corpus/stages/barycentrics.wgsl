// wgpu's barycentrics, per-vertex inputs, view index and early depth test.
// flags: --wgpu-extensions --glsl-version 450 --views 2
// flags: --wgpu-extensions --format hlsl --hlsl-model 6.1 --views 2
// flags: --wgpu-extensions --format spvasm
enable wgpu_per_vertex;

@vertex
fn place(@builtin(view_index) view: u32) -> @builtin(position) vec4f {
  return vec4(f32(view));
}

@fragment @early_depth_test(force)
fn shade(
  @builtin(barycentric) weights: vec3f,
  @builtin(barycentric_no_perspective) on_screen: vec3f,
  @builtin(view_index) view: u32,
  @location(0) @interpolate(per_vertex) colors: array<vec4f, 3>,
) -> @location(0) vec4f {
  return colors[0] * weights.x + colors[view] * on_screen.y;
}
