enable dual_source_blending;

struct Blend {
  @location(0) @blend_src(0) color: vec4f,
  @location(0) @blend_src(1) coverage: vec4f,
}

@group(0) @binding(0) var glyphs: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;
var<immediate> ink: vec4f;

@fragment
fn main(@location(0) @interpolate(linear) uv: vec2f) -> Blend {
  let coverage = textureSample(glyphs, bilinear, uv) * ink.w;
  return Blend(ink * coverage, coverage);
}
