// Sampling needs the neighbouring pixels, which may
// have taken the other branch. To mend this, move
// the call above the `if`.
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  if uv.x > 0.5 {
    return textureSample(picture, bilinear, uv);
  }
  return vec4(uv, 0, 1);
}
