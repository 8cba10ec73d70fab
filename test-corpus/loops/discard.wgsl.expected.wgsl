@group(0) @binding(0) var<storage, read_write> steps: atomic<u32>;

@fragment
fn main(@location(0) start: vec2f) -> @location(0) vec4f {
  var z = start;
  for (var i = 0; i < 8; i++) {
    if dot(z, z) > 4.0 {
      discard;
    }
    z = vec2f(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + start;
    atomicAdd(&steps, 1u);
  }
  var halvings = 0;
  loop {
    z *= 0.5;
    if z.x < -1.0 {
      discard;
    }
    halvings++;
    if halvings == 2 {
      break;
    }
  }
  return vec4f(z, fwidth(z));
}
