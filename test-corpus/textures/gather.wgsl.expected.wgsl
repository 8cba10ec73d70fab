@group(0) @binding(0) var color: texture_2d<f32>;
@group(0) @binding(1) var cascades: texture_depth_2d_array;
@group(1) @binding(0) var plain: sampler;
@group(1) @binding(1) var comparing: sampler_comparison;

@fragment
fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  let green = textureGather(1, color, plain, p.xy, vec2i(1, 0));
  return green * textureGatherCompare(cascades, comparing, p.xy, 1, p.z);
}
