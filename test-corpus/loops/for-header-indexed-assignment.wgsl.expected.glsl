#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};
uint calls = 0u;

uint next() {
  calls++;
  return calls;
}

float tint_at_vec2f32(vec2 v, uint i) {
  return i == 0u ? v.x : v.y;
}

uint tint_at_vec3u32(uvec3 v, uint i) {
  return i == 0u ? v.x : i == 1u ? v.y : v.z;
}

void main() {
  uint a[4] = uint[4](0u, 0u, 0u, 0u);
  mat2 m = mat2(0.0);
  uvec3 v = uvec3(0u);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (a[min(inp[0], 3u)] = inp[2]; calls < 4u && laps_left != 0u;) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    uint _1 = min(next(), 3u);
    uint _2 = a[_1];
    a[_1] = _2 + 2u * next();
  }
  for (uint i = 0u; i < 4u; i++) {
    out_[i] = a[i];
  }
  uint trips_left_1 = 4294967295u;
  uint laps_left_1 = 4294967295u;
  for (m[min(inp[1], 1u)][min(inp[0], 1u)] = 1.0; m[1].x < 3.0 && laps_left_1 != 0u;) {
    laps_left_1 -= uint(trips_left_1 == 0u);
    trips_left_1--;
    uint _3 = min(inp[1], 1u);
    uint _4 = min(inp[0], 1u);
    m[_3][_4] = tint_at_vec2f32(m[_3], _4) + 1.0;
  }
  out_[4] = uint(clamp(m[1].x, 0.0, 4294967000.0));
  uint trips_left_2 = 4294967295u;
  uint laps_left_2 = 4294967295u;
  for (v[min(inp[2], 2u)] = 0u; tint_at_vec3u32(v, min(inp[2], 2u)) < inp[3] && laps_left_2 != 0u;) {
    laps_left_2 -= uint(trips_left_2 == 0u);
    trips_left_2--;
    uint _5 = min(inp[2], 2u);
    v[_5] = tint_at_vec3u32(v, _5) + 1u;
  }
  out_[5] = v.z;
}
