// Uniforms called time, resolution or mouse are live.
struct Frame {
  resolution: vec2f,
  time: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

override curtains = 7u;

fn palette(t: f32) -> vec3f {
  let phase = vec3(0.55, 0.9, 0.75);
  return 0.5 + 0.5 * cos(6.283 * (t + phase));
}

@fragment
fn main(@builtin(position) pixel: vec4f)
    -> @location(0) vec4f {
  let p = pixel.xy / frame.resolution.y;
  var color = vec3(0.02, 0.02, 0.09);

  for (var i = 0u; i < curtains; i++) {
    let k = f32(i) / f32(curtains);
    let drift = 9 * k + frame.time * (0.3 + k);
    let wave = sin(p.x * (2 + 3 * k) + drift);
    let above = 0.4 + 0.4 * k + 0.13 * wave - p.y;
    let glow = exp(-max(9 * above, -70 * above));
    color += 0.55 * glow * palette(0.6 * k + 0.1 * p.x);
  }
  return vec4(color, 1);
}
