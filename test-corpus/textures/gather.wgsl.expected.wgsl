@group(0) @binding(0) var color: texture_2d<f32>;
@group(1) @binding(0) var plain: sampler;

@fragment
fn main(@location(0) p: vec2f) -> @location(0) vec4f {
  return textureGather(1, color, plain, p, vec2i(1, 0));
}
