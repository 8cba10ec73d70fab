// Clouds: octaves of value noise, warped by more of the same, and coloured from a table.
struct Params { side: u32, octaves: i32 }
@group(0) @binding(0) var<uniform> params: Params;

fn hash(cell: vec2i) -> f32 {
  var bits = u32(cell.x) * 374761393 + u32(cell.y) * 668265263;
  bits = (bits ^ (bits >> 13)) * 1274126177;
  return f32(bits >> 8) / 16777216;
}

fn noise(at: vec2f) -> f32 {
  let cell = vec2i(floor(at));
  let blend = smoothstep(vec2f(0), vec2f(1), fract(at));
  let below = mix(hash(cell), hash(cell + vec2(1, 0)), blend.x);
  let above = mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), blend.x);
  return mix(below, above, blend.y);
}

fn clouds(start: vec2f) -> f32 {
  var at = start;
  var weight = 0.5;
  var sum = 0.0;
  for (var octave = 1; octave <= params.octaves; octave++) {
    sum += weight * noise(at);
    at = mat2x2(1.6, 1.2, -1.2, 1.6) * at;
    weight *= 0.5;
  }
  return sum;
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  var palette = array(vec3(0.1, 0.2, 0.6), vec3(0.3, 0.5, 0.9), vec3(0.8, 0.8, 0.9), vec3f(1));
  let at = pixel.xy / f32(params.side) * 4;
  let shade = 3 * clouds(at + 2 * vec2(clouds(at + 1.7), clouds(at - 8.3)));
  return vec4(mix(palette[i32(shade)], palette[i32(shade) + 1], fract(shade)), 1);
}
