// WebGL 2 refuses a comma beside a call that returns nothing, or beside an array.
var<private> total: f32;

fn add(amount: f32) { total += amount; }

@fragment
fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
  var i = 0;
  loop {
    if i > 2 { break; }
    if at.x > f32(i) { continue; }
    total *= 2;
    continuing { add(at.y); i++; }
  }

  var pair = array(at.x, at.y);
  loop {
    if i > 5 { break; }
    continuing { pair = array(pair[1], pair[0]); i++; }
  }
  return vec4(total, pair[0], pair[1], 1);
}
