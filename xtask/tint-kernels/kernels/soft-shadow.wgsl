// Averages the depth tests around each pixel, in loops that count in floats.
struct Params { side: u32, map_side: u32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> depths: array<f32>;

fn is_lit(at: vec2f, depth: f32) -> f32 {
  let texel = vec2u(saturate(at) * f32(params.map_side - 1));
  return step(depth, depths[texel.y * params.map_side + texel.x]);
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let at = pixel.xy / f32(params.side);
  var light = 0.0;
  for (var y = -2.0; y <= 2.0; y += 1.0) {
    for (var x = -2.0; x <= 2.0; x += 1.0) {
      light += is_lit(at + vec2(x, y) / 256, at.x);
    }
  }
  return vec4(vec3(light / 25), 1);
}
