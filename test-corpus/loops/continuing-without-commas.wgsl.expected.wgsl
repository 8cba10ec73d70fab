var<private> total: f32;

fn add(amount: f32) {
  total += amount;
}

@fragment
fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
  var i = 0;
  loop {
    if i > 2 {
      break;
    }
    if at.x > f32(i) {
      continue;
    }
    total *= 2.0;
    continuing {
      add(at.y);
      i++;
    }
  }
  var pair = array<f32, 2>(at.x, at.y);
  while i <= 5 {
    pair = array<f32, 2>(pair[1], pair[0]);
    i++;
  }
  return vec4f(total, pair[0], pair[1], 1.0);
}
