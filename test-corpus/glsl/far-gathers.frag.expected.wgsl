@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var picture_sampler: sampler;

@fragment
fn main(@location(0) place: vec4f) -> @location(0) vec4f {
  var color: vec4f;
  color = textureGather(0, picture, picture_sampler, place.xy, vec2i(7, -8));
  color += textureGather(1, picture, picture_sampler, place.xy + vec2f(20.0, 0.0) / vec2f(textureDimensions(picture)));
  color += textureGather(0, picture, picture_sampler, place.xy + vec2f(vec2i(place.zw)) / vec2f(textureDimensions(picture)));
  return color;
}
