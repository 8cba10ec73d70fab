// Nothing can stand in for a gather that compares, so 3.30 takes an extension.
// flags: --glsl-version 310es
// flags: --glsl-version 330
@group(0) @binding(1) var cascades: texture_depth_2d_array;
@group(1) @binding(1) var comparing: sampler_comparison;

@fragment
fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  return textureGatherCompare(cascades, comparing, p.xy, 1, p.z);
}
