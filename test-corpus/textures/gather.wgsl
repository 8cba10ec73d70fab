// ES 3.00 gathers by fetching four texels.
// flags: --glsl-version 310es
// flags: --glsl-version 300es
@group(0) @binding(0) var color: texture_2d<f32>;
@group(1) @binding(0) var plain: sampler;

@fragment
fn main(@location(0) p: vec2f) -> @location(0) vec4f {
  return textureGather(1, color, plain, p, vec2(1, 0));
}
