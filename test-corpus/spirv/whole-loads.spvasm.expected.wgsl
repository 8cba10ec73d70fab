@group(0) @binding(16) var layers_1: texture_2d<f32>;
@group(0) @binding(0) var layers_0: texture_2d<f32>;
@group(0) @binding(516) var layers_1_sampler: sampler;
@group(0) @binding(500) var layers_0_sampler: sampler;

fn second(_1: vec2f) -> vec4f {
  return textureSample(layers_1, layers_1_sampler, _1);
}

@fragment
fn main(@location(0) given_at: vec2f, @location(1) given_tint: vec4f) -> @location(0) vec4f {
  return (textureSample(layers_0, layers_0_sampler, given_at) + second(given_at)) * given_tint;
}
