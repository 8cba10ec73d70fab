@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return vec4f(dpdx(uv.x), dpdyCoarse(uv.y), fwidthFine(uv));
}
