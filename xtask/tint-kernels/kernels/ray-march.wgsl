// Marches to a field of spheres. The count can wrap before it passes the limit, so the loop needs a
// guard.
struct Params { side: u32, most_steps: u32 }
@group(0) @binding(0) var<uniform> params: Params;

fn scene(at: vec3f) -> f32 {
  return min(length(fract(at) - 0.5) - 0.25, at.y + 1);
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let direction = normalize(vec3(pixel.xy / f32(params.side) - 0.5, 1));
  var travelled = 0.0;
  var steps = 0u;
  loop {
    let clearance = scene(direction * travelled);
    travelled += clearance;
    steps++;
    if clearance < 1e-4 || steps > params.most_steps {
      break;
    }
  }
  return vec4(vec3(exp(-0.2 * travelled)), f32(steps) / f32(params.most_steps));
}
