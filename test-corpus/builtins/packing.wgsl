// Packing rounds and clamps, and unpacking keeps the sign and the full precision.
// expect: 0x7f20ff01 0x807fff01 0xff0201ff 0x817f2000 0x00ff4000 0x80012000 0xffff4000 0xc0003c00
// expect: -128 255 -1.0 1.0 -1.0 1.0 -131072.0
// expect: 258 -126
@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;

@compute @workgroup_size(1)
fn main() {
  let i = i32(n[1]);
  let f = f32(n[1]);
  out[0] = pack4xI8(vec4(1, -1, 0x120, 127) * i);
  out[1] = pack4xI8Clamp(vec4(1, -1, 300, -300) * i);
  out[2] = pack4xU8Clamp(vec4(255, 1, 2, 999) * n[1]);
  out[3] = pack4x8snorm(vec4(0, 0.25, 2, -2) * f);
  out[4] = pack4x8unorm(vec4(0, 0.25, 2, -2) * f);
  out[5] = pack2x16snorm(vec2(0.25, -2) * f);
  out[6] = pack2x16unorm(vec2(0.25, 2) * f);
  out[7] = pack2x16float(vec2(1, -2) * f);

  let word = 0x8000ff01 * n[1];
  out[8] = u32(unpack4xI8(word).w);
  out[9] = unpack4xU8(word).y;
  out[10] = bitcast<u32>(unpack4x8snorm(word).w);
  out[11] = bitcast<u32>(unpack4x8unorm(word).y);
  out[12] = bitcast<u32>(unpack2x16snorm(word).y);
  out[13] = bitcast<u32>(unpack2x16unorm(~n[0]).x);
  out[14] = bitcast<u32>(unpack2x16float(0xf8000000 * n[1]).y * 4);

  out[15] = dot4U8Packed(word, 0x00000103);
  out[16] = u32(dot4I8Packed(word, 0x01000103));
}
