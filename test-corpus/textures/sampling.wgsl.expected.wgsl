@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var layers: texture_2d_array<f32>;
@group(0) @binding(2) var volume: texture_3d<f32>;
@group(0) @binding(3) var probes: texture_cube_array<f32>;
@group(1) @binding(0) var smooth_sampler: sampler;
@group(1) @binding(1) var sharp_sampler: sampler;

fn at_level(t: texture_2d<f32>, s: sampler, uv: vec2f) -> vec4f {
  return textureSampleLevel(t, s, uv, 2.0, vec2i(1, -1));
}

@fragment
fn main(@location(0) p: vec3f, @location(1) @interpolate(flat) layer: u32) -> @location(0) vec4f {
  var color = vec4f(vec2f(textureDimensions(albedo)), 0.0, 0.0) + textureLoad(albedo, vec2i(), 0);
  color += textureSample(albedo, smooth_sampler, p.xy);
  color += at_level(albedo, sharp_sampler, p.xy);
  color += textureSampleBaseClampToEdge(albedo, smooth_sampler, p.xy);
  color += textureSampleBias(layers, smooth_sampler, p.xy, layer, p.z, vec2i(2, 0));
  color += textureSampleGrad(volume, smooth_sampler, p, p.yzx, p.zxy);
  color += textureSample(probes, smooth_sampler, p, layer) * f32(textureNumLayers(probes));
  return color;
}
