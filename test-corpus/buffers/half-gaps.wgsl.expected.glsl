#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[5];
};
layout(std430, binding = 1) buffer gap_block {
  uint gap[2];
};
layout(std430, binding = 2) buffer tails_block {
  uint tails[4];
};

float tint_quantizeToF16_f32(float x) {
  vec2 _1 = unpackHalf2x16(packHalf2x16(vec2(x)));
  return _1.x;
}

void main() {
  vec2 _1 = unpackHalf2x16(gap[1]);
  out_[0] = uint(clamp(_1.x, 0.0, 4294967000.0));
  vec2 _2 = unpackHalf2x16(gap[1]);
  out_[1] = uint(clamp(_2.y, 0.0, 4294967000.0));
  vec2 _3 = unpackHalf2x16(tails[3]);
  out_[2] = uint(clamp(_3.y, 0.0, 4294967000.0));
  vec2 _4 = unpackHalf2x16(gap[0]);
  out_[3] = uint(clamp(tint_quantizeToF16_f32(_4.x + 2048.0), 0.0, 4294967000.0)) & 4294967293u;
  vec2 _5 = unpackHalf2x16(gap[0]);
  vec2 _6 = unpackHalf2x16(gap[0]);
  out_[4] = uint(clamp(vec2(_5.x, true ? 2.0 : _6.x).y, 0.0, 4294967000.0));
}
