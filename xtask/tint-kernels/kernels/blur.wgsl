// A Gaussian blur whose radius the host chooses.
struct Params { size: vec2i, radius: i32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> sharp: array<f32>;
@group(0) @binding(2) var<storage, read_write> blurred: array<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let width = u32(params.size.x);
  let centre = vec2i(vec2(id.x % width, id.x / width));
  var sum = 0.0;
  var weights = 0.0;
  for (var y = -params.radius; y <= params.radius; y++) {
    for (var x = -params.radius; x <= params.radius; x++) {
      let at = clamp(centre + vec2(x, y), vec2(0), params.size - 1);
      let weight = exp(-0.2 * f32(x * x + y * y));
      sum += weight * sharp[at.y * params.size.x + at.x];
      weights += weight;
    }
  }
  blurred[id.x] = sum / weights;
}
