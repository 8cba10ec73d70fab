// flags: --bgra-swizzle 1,2
// Every return converts the position to OpenGL's clip space. BGRA inputs are swizzled.

@vertex
fn main(@location(0) position: vec4f, @location(1) color: vec4f, @location(2) red: f32)
  -> @builtin(position) vec4f {
  if color.a < red {
    return vec4f();
  }
  return position;
}
