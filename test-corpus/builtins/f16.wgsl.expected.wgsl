enable f16;

@group(0) @binding(0) var<storage, read_write> words: vec2u;

@compute @workgroup_size(1)
fn main() {
  let halves = bitcast<vec4h>(words);
  let rounded = saturate(round(halves % 3.0h)) * ldexp(frexp(halves.x).fract, 2);
  words = bitcast<vec2u>(rounded) + u32(halves.y) + bitcast<u32>(halves.zw);
}
