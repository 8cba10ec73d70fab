// flags: --glsl-version 310es
// flags: --glsl-version 460
// Clip distances, dual-source blending, and f16 values, which cross the stages as f32.
enable clip_distances, dual_source_blending, f16;

struct Varyings {
  @builtin(position) position: vec4f,
  @builtin(clip_distances) clip: array<f32, 2>,
  @location(0) shade: vec3h,
}

struct Blend {
  @location(0) @blend_src(0) color: vec4h,
  @location(0) @blend_src(1) factor: vec4h,
}

@vertex
fn vs(@location(0) position: vec4f, @location(1) shade: vec3h) -> Varyings {
  return Varyings(position, array(position.x, -position.y), shade);
}

@fragment
fn fs(@location(0) shade: vec3h) -> Blend {
  return Blend(vec4h(shade, 1), vec4h(shade.r));
}
