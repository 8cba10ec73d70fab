struct Settings {
  direction: vec2f,
  exposure: f32,
}

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var scene: texture_2d<f32>;
@group(0) @binding(2) var grading: texture_3d<f32>;
@group(0) @binding(3) var bilinear: sampler;

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(vec2u(index << 1u, index) & vec2u(2u));
  return Corner(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

fn to_srgb(linear: vec3f) -> vec3f {
  return select(1.055 * pow(linear, vec3f(0.41666666)) - 0.055, 12.92 * linear, linear < vec3f(0.0031308));
}

@fragment
fn resolve(in: Corner) -> @location(0) vec4f {
  let step_ = settings.direction / vec2f(textureDimensions(scene));
  var color = vec3f();
  for (var tap = -2; tap <= 2; tap++) {
    color += array<f32, 3>(0.375, 0.25, 0.0625)[abs(tap)] * textureSample(scene, bilinear, in.uv + f32(tap) * step_).xyz;
  }
  color *= exp2(settings.exposure);
  return vec4f(textureSampleLevel(grading, bilinear, to_srgb(color / (1.0 + color)), 0.0).xyz, 1.0);
}
