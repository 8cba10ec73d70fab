#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[4];
};
layout(std430, binding = 1) buffer numbers_block {
  uint numbers[16];
};

void main() {
  uvec2 state_pair = uvec2(1u, 0u);
  uint state_total = 0u;
  uvec2 state_pair_1;
  uint state_total_1;
  for (uint i = 0u; i < 9u; i++, state_pair = state_pair_1, state_total = state_total_1) {
    uvec2 state_pair_2 = uvec2(state_pair.x + state_pair.y, state_pair.x);
    if (i % 3u == 2u) {
      state_pair_1 = state_pair_2;
      state_total_1 = state_total;
      continue;
    }
    state_pair_1 = state_pair_2;
    state_total_1 = state_total + numbers[5];
  }
  out_[0] = state_pair.x;
  out_[1] = state_pair.y;
  out_[2] = state_total;
  uint grade;
  if (state_total < 10u) {
    grade = numbers[1];
  } else if (state_total < 40u) {
    out_[3] = 0u;
    grade = numbers[7];
  } else {
    grade = numbers[9];
  }
  out_[3] += grade;
}
