// Only GL 4.50 and later let a shader choose the precision of a derivative.
// flags: --glsl-version 310es
// flags: --glsl-version 450
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return vec4(dpdx(uv.x), dpdyCoarse(uv.y), fwidthFine(uv));
}
