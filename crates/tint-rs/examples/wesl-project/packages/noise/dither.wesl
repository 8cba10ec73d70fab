// Up to half a step of an 8-bit channel, either way.
fn dither(pixel: vec2f) -> f32 {
  return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255;
}
