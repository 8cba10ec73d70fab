// A full-screen triangle, then a blur, tone mapping and a colour look-up table.
struct Settings {
  direction: vec2f,
  exposure: f32,
}

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var scene: texture_2d<f32>;
@group(0) @binding(2) var grading: texture_3d<f32>;
@group(0) @binding(3) var bilinear: sampler;

const WEIGHTS = array(0.375, 0.25, 0.0625);

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(vec2(index << 1, index) & vec2(2));
  return Corner(vec4(uv * vec2(2, -2) + vec2(-1, 1), 0, 1), uv);
}

fn to_srgb(linear: vec3f) -> vec3f {
  return select(1.055 * pow(linear, vec3(1 / 2.4)) - 0.055, 12.92 * linear, linear < vec3(0.0031308));
}

@fragment
fn resolve(in: Corner) -> @location(0) vec4f {
  let step = settings.direction / vec2f(textureDimensions(scene));
  var color = vec3f();
  for (var tap = -2; tap <= 2; tap++) {
    color += WEIGHTS[abs(tap)] * textureSample(scene, bilinear, in.uv + f32(tap) * step).rgb;
  }
  color *= exp2(settings.exposure);
  return vec4(textureSampleLevel(grading, bilinear, to_srgb(color / (1 + color)), 0).rgb, 1);
}
