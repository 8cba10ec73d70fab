// flags: --glsl-version 300es
// WebGL 2 refuses a variable of 64 KiB, so a copy that never changes is read where it lies.
struct Palette { colors: array<vec4f, 4096> }
@group(0) @binding(0) var<uniform> palette: Palette;

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let whole = palette;
  var colors = whole.colors;
  return colors[u32(pixel.x)] + colors[7];
}
