#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint i = inp[1];
  for (i++; i < inp[5]; i++) {
    out_[0]++;
  }
  out_[1] = i;
  uvec2 v = uvec2(inp[0], inp[5]);
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (v.y--; v.y > 0u && laps_left != 0u; v.y--) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    v.x++;
  }
  out_[2] = v.x;
  out_[3] = v.y;
}
