// main (tess-evaluation) --glsl-version 320es
#version 320 es

layout(triangles, fractional_odd_spacing, cw) in;
layout(location = 1) patch in float height;
layout(location = 0) out vec2 uv;
layout(location = 0) in vec2 uvs[];

vec2 tint_quantizeToF16_vec2f32(vec2 x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(x));
  return _1;
}

void main() {
  gl_Position = vec4(0.0, height, 0.0, 0.0);
  uv = vec2(0.0);
  for (int i = 0; ; i++) {
    uint v_gl_PatchVerticesIn = uint(gl_PatchVerticesIn);
    if (i >= int(v_gl_PatchVerticesIn)) {
      break;
    }
    gl_Position += gl_TessCoord[min(uint(i), 2u)] * gl_in[min(uint(i), 31u)].gl_Position;
    uv += gl_TessCoord[min(uint(i), 2u)] * tint_quantizeToF16_vec2f32(uvs[min(uint(i), 31u)]);
  }
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

// main (tess-evaluation) --glsl-version 410 --last-stage geometry
#version 410

layout(triangles, fractional_odd_spacing, cw) in;
layout(location = 1) patch in float height;
layout(location = 0) out vec2 uv;
layout(location = 0) in vec2 uvs[];

uvec2 tint_select_vec2u32(uvec2 f, uvec2 t, bvec2 condition) {
  return uvec2(condition.x ? t.x : f.x, condition.y ? t.y : f.y);
}

uint tint_pack2x16float(vec2 v) {
  uvec2 bits = floatBitsToUint(v);
  uvec2 size = bits & uvec2(2147483647u);
  uvec2 finite = tint_select_vec2u32(min(size - 939524096u + ((size >> uvec2(13u) & uvec2(1u)) + 4095u) >> uvec2(13u), uvec2(31744u)), uvec2(clamp(roundEven(abs(v) * 16777216.0), vec2(0.0), vec2(4294967000.0))), lessThan(size, uvec2(947912704u)));
  uvec2 fields = ((tint_select_vec2u32(finite, uvec2(32767u), greaterThan(size, uvec2(2139095040u))) | bits >> uvec2(16u) & uvec2(32768u)) & uvec2(65535u)) << uvec2(0u, 16u);
  return fields.x | fields.y;
}

vec2 tint_unpack2x16float(uint word) {
  uvec2 halves = uvec2(word) << uvec2(16u, 0u) >> uvec2(16u);
  uvec2 size = halves & uvec2(32767u);
  uvec2 _1 = size << uvec2(13u);
  return uintBitsToFloat(tint_select_vec2u32(tint_select_vec2u32(_1 | uvec2(2139095040u), _1 + 939524096u, lessThan(size, uvec2(31744u))), floatBitsToUint(vec2(size) / 16777216.0), lessThan(size, uvec2(1024u))) | (halves & uvec2(32768u)) << uvec2(16u));
}

vec2 tint_quantizeToF16_vec2f32(vec2 x) {
  return tint_unpack2x16float(tint_pack2x16float(x));
}

void main() {
  gl_Position = vec4(0.0, height, 0.0, 0.0);
  uv = vec2(0.0);
  for (int i = 0; ; i++) {
    uint v_gl_PatchVerticesIn = uint(gl_PatchVerticesIn);
    if (i >= int(v_gl_PatchVerticesIn)) {
      break;
    }
    gl_Position += gl_TessCoord[min(uint(i), 2u)] * gl_in[min(uint(i), 31u)].gl_Position;
    uv += gl_TessCoord[min(uint(i), 2u)] * tint_quantizeToF16_vec2f32(uvs[min(uint(i), 31u)]);
  }
}
