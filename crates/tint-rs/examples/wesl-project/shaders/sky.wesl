import noise::dither::dither;
import package::palette::{HAZE, ZENITH};

@fragment
fn shade(@builtin(position) pixel: vec4f, @location(0) height: f32) -> @location(0) vec4f {
  return vec4(mix(HAZE, ZENITH, height) + dither(pixel.xy), 1);
}
