@group(0) @binding(0) var layers: texture_2d_array<u32>;
@group(0) @binding(1) var samples: texture_multisampled_2d<u32>;
@group(0) @binding(2) var row: texture_1d<u32>;

@fragment
fn main(@location(0) @interpolate(flat) at: vec4u) -> @location(0) vec4u {
  let texel = textureLoad(layers, at.xy, at.z, at.w);
  let sample = textureLoad(samples, at.xy, at.z);
  return texel + sample + textureLoad(row, at.x, 0) * textureDimensions(row) + textureNumLevels(layers);
}
