diagnostic(off, derivative_uniformity);

struct Material_1 {
  @size(64) padding_: u32,
  cutoff: f32,
  stride: f32,
}

@group(1) @binding(0) var albedo: texture_2d_array<f32>;
@group(1) @binding(1) var shadows: texture_depth_2d;
var<immediate> Material: Material_1;
var<private> uv: vec3f;
var<private> is_discarded: bool;
@group(1) @binding(500) var albedo_sampler: sampler;
@group(1) @binding(501) var shadows_sampler: sampler_comparison;

fn opaque_texel() -> vec4f {
  let _1 = uv;
  var texel = textureSample(albedo, albedo_sampler, _1.xy, i32(round(_1.z)));
  if texel.w < Material.cutoff || Material.stride <= 0.0 {
    is_discarded = true;
    discard;
    return vec4f();
  }
  return texel;
}

@fragment
fn main(@location(0) uv_1: vec3f, @location(1) @interpolate(flat) taps: i32, @location(2) spread: vec2f, @location(3) spread_1: vec2f) -> @location(0) vec4f {
  uv = uv_1;
  var color: vec4f;
  color = opaque_texel();
  for (var at = 0.0; at < f32(taps); at += Material.stride) {
    if is_discarded {
      break;
    }
    let _1 = vec3f(mat2x2f(spread, spread_1) * vec2f(at), uv_1.z);
    let _2 = color.xyz * textureSampleCompare(shadows, shadows_sampler, _1.xy, _1.z);
    color.x = _2.x;
    color.y = _2.y;
    color.z = _2.z;
  }
  return color;
}
