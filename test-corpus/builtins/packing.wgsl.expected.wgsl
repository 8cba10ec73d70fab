@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;

@compute @workgroup_size(1)
fn main() {
  let i = i32(n[1]);
  let f = f32(n[1]);
  out[0] = pack4xI8(vec4i(1, -1, 288, 127) * i);
  out[1] = pack4xI8Clamp(vec4i(1, -1, 300, -300) * i);
  out[2] = pack4xU8Clamp(vec4u(255u, 1u, 2u, 999u) * n[1]);
  out[3] = pack4x8snorm(vec4f(0.0, 0.25, 2.0, -2.0) * f);
  out[4] = pack4x8unorm(vec4f(0.0, 0.25, 2.0, -2.0) * f);
  out[5] = pack2x16snorm(vec2f(0.25, -2.0) * f);
  out[6] = pack2x16unorm(vec2f(0.25, 2.0) * f);
  out[7] = pack2x16float(vec2f(1.0, -2.0) * f);
  let word = 2147548929u * n[1];
  out[8] = u32(unpack4xI8(word).w);
  out[9] = unpack4xU8(word).y;
  out[10] = bitcast<u32>(unpack4x8snorm(word).w);
  out[11] = bitcast<u32>(unpack4x8unorm(word).y);
  out[12] = bitcast<u32>(unpack2x16snorm(word).y);
  out[13] = bitcast<u32>(unpack2x16unorm(~n[0]).x);
  out[14] = bitcast<u32>(unpack2x16float(4160749568u * n[1]).y * 4.0);
  out[15] = dot4U8Packed(word, 259u);
  out[16] = u32(dot4I8Packed(word, 16777475u));
}
