@group(0) @binding(1) var cascades: texture_depth_2d_array;
@group(0) @binding(2) var depths: texture_depth_2d;
@group(0) @binding(3) var comparing: sampler_comparison;
@group(0) @binding(4) var narrow: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(5) var wide: texture_storage_2d<rgba16float, write>;
var<private> place: vec4f;
var<private> color: vec4f;
@group(0) @binding(16) var pictures_1: texture_2d<f32>;
@group(0) @binding(0) var pictures_0: texture_2d<f32>;
@group(0) @binding(516) var pictures_1_sampler: sampler;
@group(0) @binding(501) var cascades_sampler: sampler_comparison;
@group(0) @binding(500) var pictures_0_sampler: sampler;

fn second() -> vec4f {
  let _1 = place.xyw;
  return textureSampleBias(pictures_1, pictures_1_sampler, _1.xy / _1.z, 1.0);
}

fn keep() {
  textureStore(narrow, vec2i(textureDimensions(narrow)) - 1, color);
}

fn keep_1() {
  textureStore(wide, vec2i(textureDimensions(wide)) - 1, color);
}

@fragment
fn main(@location(0) place_1: vec4f) -> @location(0) vec4f {
  place = place_1;
  color = second() + textureLoad(pictures_0, vec2i(place_1.xy) + vec2i(2, -1), 1);
  color.x += textureSampleCompare(cascades, cascades_sampler, place_1.xy, i32(round(place_1.z)), place_1.w) + f32(vec3i(vec3u(textureDimensions(cascades, 0), textureNumLayers(cascades))).z);
  let _1 = place_1.w;
  color.y += textureSampleCompareLevel(depths, comparing, place_1.xy / _1, place_1.z / _1);
  color += textureGather(2, pictures_0, pictures_0_sampler, place_1.xy);
  keep();
  keep_1();
  return color;
}
