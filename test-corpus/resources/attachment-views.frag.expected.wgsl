@group(0) @binding(0) var albedo: texture_2d<f32>;
var<private> tint_pixel: vec2i;

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
  tint_pixel = vec2i(position.xy);
  return textureLoad(albedo, tint_pixel, 0);
}
