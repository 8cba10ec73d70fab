// FXC tries to unroll a loop that takes a derivative, unless it is told not to.
// flags:
// flags: --format hlsl --hlsl-model 5.1
diagnostic(off, derivative_uniformity);

@group(0) @binding(0) var heights: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

fn height(at: vec2f) -> f32 {
  return textureSample(heights, smoothly, at).x;
}

@fragment fn main(@location(0) start: vec2f) -> @location(0) vec2f {
  var at = start;
  while height(at) > at.x {
    for (var i = 0; i < i32(start.y); i++) {
      at *= 0.5;
    }
  }
  return at;
}
