diagnostic(off, derivative_uniformity);

struct Elements {
  at0: f32,
  at1: f32,
}

struct Draw_1 {
  layer: i32,
  weights: Elements,
}

struct Light {
  color: vec4f,
}

var<immediate> Draw: Draw_1;
@group(0) @binding(0) var layers_0: texture_2d<f32>;
@group(0) @binding(16) var layers_1: texture_2d<f32>;
@group(0) @binding(32) var layers_2: texture_2d<f32>;
@group(0) @binding(33) var<uniform> lights_2: Light;
@group(0) @binding(500) var layers_0_sampler: sampler;
@group(0) @binding(516) var layers_1_sampler: sampler;
@group(0) @binding(532) var layers_2_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  var _1: vec4f;
  switch u32(Draw.layer) {
    case 0u {
      _1 = textureSample(layers_0, layers_0_sampler, uv);
    }
    case 1u {
      _1 = textureSample(layers_1, layers_1_sampler, uv);
    }
    default {
      _1 = textureSample(layers_2, layers_2_sampler, uv);
    }
  }
  var _2: f32;
  switch u32(Draw.layer & 1) {
    case 0u {
      _2 = Draw.weights.at0;
    }
    default {
      _2 = Draw.weights.at1;
    }
  }
  return _1 * lights_2.color * _2;
}
