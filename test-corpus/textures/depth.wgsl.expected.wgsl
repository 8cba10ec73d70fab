@group(0) @binding(0) var depth: texture_depth_2d;
@group(0) @binding(1) var cascades: texture_depth_2d_array;
@group(0) @binding(2) var point_light: texture_depth_cube;
@group(1) @binding(0) var plain: sampler;
@group(1) @binding(1) var comparing: sampler_comparison;

@fragment
fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  var lit = textureSample(depth, plain, p.xy) + textureLoad(depth, vec2i(), 0);
  lit += textureSampleCompare(depth, comparing, p.xy, p.z);
  lit += textureSampleCompareLevel(depth, comparing, p.xy, p.z, vec2i(1));
  lit += textureSampleCompare(cascades, comparing, p.xy, 1, p.z, vec2i(1, 0));
  lit += textureSampleCompareLevel(cascades, comparing, p.xy, 2, p.z);
  lit += textureSampleCompareLevel(point_light, comparing, p, 0.5);
  lit += textureSampleLevel(point_light, plain, p, 1);
  return lit * textureGather(depth, plain, p.xy);
}
