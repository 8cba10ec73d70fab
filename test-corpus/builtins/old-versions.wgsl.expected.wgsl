@fragment
fn main(@location(0) @interpolate(flat) i: vec4i, @location(1) f: vec2f) -> @location(0) vec4u {
  let u = vec4u(i);
  let scans = countOneBits(u.x) + countLeadingZeros(u.y) + firstTrailingBit(u.z) + reverseBits(u.w);
  let fields = extractBits(i.xy, u.z, u.w) + insertBits(i.xy, i.zw, u.x, u.y);
  let chosen = select(fields, firstLeadingBit(i.zw), f < f.yx);
  let split = frexp(f);
  let scaled = ldexp(split.fract, split.exp + i.xy) + unpack2x16float(u.x) + unpack2x16snorm(u.y);
  return vec4u(scans, vec2u(chosen), pack2x16float(scaled) ^ pack2x16unorm(f));
}
