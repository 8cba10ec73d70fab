// Move the pointer over the picture.
struct Frame {
  transform: mat4x4f,
  resolution: vec2f,
  mouse: vec2f,
  time: f32,
}

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var bilinear: sampler;

@vertex
fn place(@location(0) corner: vec2f) -> Varyings {
  return Varyings(frame.transform * vec4(corner, 0, 1), corner * 0.5 + 0.5);
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
  let away = (in.position.xy - frame.mouse) / frame.resolution.y;
  let reach = length(away);
  let height = sin(45 * reach - 4 * frame.time) * exp(-3 * reach);
  let texel = textureSample(picture, bilinear, in.uv + 0.08 * away * height);
  return vec4(texel.rgb + 0.15 * height, 1);
}
