@group(0) @binding(0) var ramp: texture_1d<f32>;
@group(0) @binding(1) var ramps: texture_2d_array<f32>;
@group(0) @binding(500) var ramp_sampler: sampler;
@group(0) @binding(501) var ramps_sampler: sampler;

@fragment
fn main(@location(0) at: vec2f) -> @location(0) vec4f {
  var color: vec4f;
  let _1 = at.x;
  color = textureSampleLevel(ramp, ramp_sampler, _1, log2(max(max(abs(dpdx(_1)), abs(dpdy(_1))) * f32(textureDimensions(ramp)), 1.1754944e-38)) + 1.0);
  color += textureSampleLevel(ramp, ramp_sampler, at.x, log2(max(max(0.5, abs(at.y)) * f32(textureDimensions(ramp)), 1.1754944e-38)));
  color += textureSampleLevel(ramp, ramp_sampler, at.x + 2.0 / f32(textureDimensions(ramp)), 0.0);
  color += textureLoad(ramp, i32(at.x) + -1, 0);
  color += textureSample(ramps, ramps_sampler, vec2f(at.x, 0.5), i32(round(at.y)), vec2i(3, 0)) * f32(vec2i(vec2u(textureDimensions(ramps, 0).x, textureNumLayers(ramps))).x);
  return color;
}
