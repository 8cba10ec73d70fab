// After `discard` a loop runs on, so its neighbours' derivatives hold, but it stores nothing.
@group(0) @binding(0) var<storage, read_write> steps: atomic<u32>;

@fragment
fn main(@location(0) start: vec2f) -> @location(0) vec4f {
  var z = start;
  for (var i = 0; i < 8; i++) {
    if dot(z, z) > 4 { discard; }
    z = vec2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + start;
    atomicAdd(&steps, 1);
  }
  var halvings = 0;
  loop {
    z *= 0.5;
    continuing {
      if z.x < -1 { discard; }
      halvings++;
      break if halvings == 2;
    }
  }
  return vec4(z, fwidth(z));
}
