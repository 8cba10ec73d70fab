diagnostic(off, derivative_uniformity);

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var choices_0: texture_2d<f32>;
@group(0) @binding(17) var choices_1: texture_2d<f32>;
@group(0) @binding(500) var image_sampler: sampler;
@group(0) @binding(501) var choices_0_sampler: sampler;
@group(0) @binding(517) var choices_1_sampler: sampler;

@fragment
fn main(@location(0) at: vec2f, @location(1) @interpolate(flat) which: i32) -> @location(0) vec4f {
  var color: vec4f;
  color = vec4f(textureGather(1, image, image_sampler, at, vec2i(-1, 0)).w, textureGather(1, image, image_sampler, at, vec2i(2, 0)).w, textureGather(1, image, image_sampler, at, vec2i(0, -3)).w, textureGather(1, image, image_sampler, at, vec2i(0, 4)).w);
  color += textureLoad(image, vec2i(at) + vec2i(1, -2), 1);
  var _1: vec4f;
  switch u32(which) {
    case 0u {
      _1 = textureSample(choices_0, choices_0_sampler, at);
    }
    default {
      _1 = textureSample(choices_1, choices_1_sampler, at);
    }
  }
  color += _1;
  return color;
}
