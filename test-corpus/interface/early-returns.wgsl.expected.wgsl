@vertex
fn main(@location(0) position: vec4f, @location(1) color: vec4f, @location(2) red: f32) -> @builtin(position) vec4f {
  if color.w < red {
    return vec4f();
  }
  return position;
}
