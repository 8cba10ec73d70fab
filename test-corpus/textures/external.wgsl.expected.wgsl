@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var smooth_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let centre = textureLoad(video, textureDimensions(video) / 2u);
  return centre + textureSampleBaseClampToEdge(video, smooth_sampler, uv);
}
