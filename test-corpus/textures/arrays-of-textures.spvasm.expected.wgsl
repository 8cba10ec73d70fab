diagnostic(off, derivative_uniformity);

@group(0) @binding(0) var textures_0: texture_2d<f32>;
@group(0) @binding(16) var textures_1: texture_2d<f32>;
@group(0) @binding(32) var textures_2: texture_2d<f32>;
@group(0) @binding(500) var textures_0_sampler: sampler;
@group(0) @binding(516) var textures_1_sampler: sampler;
@group(0) @binding(532) var textures_2_sampler: sampler;

@fragment
fn main(@location(0) stage_in: vec2f, @location(1) @interpolate(flat) stage_in_1: i32) -> @location(0) vec4f {
  var _1: vec4f;
  switch u32(stage_in_1) {
    case 0u {
      _1 = textureSample(textures_0, textures_0_sampler, stage_in);
    }
    case 1u {
      _1 = textureSample(textures_1, textures_1_sampler, stage_in);
    }
    default {
      _1 = textureSample(textures_2, textures_2_sampler, stage_in);
    }
  }
  return _1 + textureSample(textures_1, textures_1_sampler, stage_in);
}
