@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var coverage: texture_multisampled_2d<u32>;
var<private> tint_pixel: vec2i;

fn darken() -> vec4f {
  return textureLoad(albedo, tint_pixel, 0) * 0.5;
}

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
  tint_pixel = vec2i(position.xy);
  return darken() * f32(textureLoad(coverage, tint_pixel, 1).x);
}
