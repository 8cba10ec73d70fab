// The Mandelbrot set: a short loop that is all arithmetic.
struct Params { side: u32, most_steps: u32 }
@group(0) @binding(0) var<uniform> params: Params;

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let c = pixel.xy / f32(params.side) * 2.5 - vec2(2, 1.25);
  var z = vec2f();
  var steps = 0u;
  while dot(z, z) < 4 && steps < params.most_steps {
    z = vec2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
    steps++;
  }
  return vec4(0.5 + 0.5 * cos(f32(steps) * 0.1 + vec3(0, 2, 4)), 1);
}
