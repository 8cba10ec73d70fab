@fragment
fn main(@location(0) x: f32) {
  var n = x;
  loop {
    if n < 0.0 {
      discard;
    }
    if n > 8.0 {
      loop {
        if n > 9.0 {
          continue;
        } else {
          break;
        }
      }
    }
    if n > 99.0 {
      loop {
        if n > 100.0 {
          continue;
        }
        n = 1.0;
        if n < 2.0 {
          break;
        } else {
          break;
        }
      }
    }
    n /= 2.0;
    if n < 1.0 {
      break;
    }
  }
}
