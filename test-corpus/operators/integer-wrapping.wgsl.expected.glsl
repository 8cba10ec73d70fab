#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[32];
};
layout(std430, binding = 1) buffer n_block {
  uint n[128];
};

void main() {
  int highest = int(n[1] << 31u) - 1;
  int lowest = highest + 1;
  out_[0] = uint(lowest);
  out_[1] = uint(highest + 1 > highest);
  out_[2] = uint(highest * 2);
  out_[3] = uint(-lowest);
  out_[4] = uint(abs(lowest));
  out_[5] = n[1];
  out_[6] = n[1] << (n[33] & 31u);
  out_[7] = uint(-int(n[8]) >> (n[65] & 31u));
  uvec2 shifted = uvec2(n[1], n[2]) << (uvec2(n[35], n[32]) & uvec2(31u));
  out_[8] = shifted.x;
  out_[9] = shifted.y;
  out_[10] = n[1] << 4u;
  out_[11] = n[1] << (n[12] & 7u);
}
