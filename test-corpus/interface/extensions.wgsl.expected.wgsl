enable f16;
enable clip_distances;
enable dual_source_blending;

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
  return Varyings(position, array<f32, 2>(position.x, -position.y), shade);
}

@fragment
fn fs(@location(0) shade: vec3h) -> Blend {
  return Blend(vec4h(shade, 1.0h), vec4h(shade.x));
}
