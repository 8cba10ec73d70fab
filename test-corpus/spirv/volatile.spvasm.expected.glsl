// main (compute)
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint at[];
} result;
layout(std430, binding = 1) coherent volatile buffer polled_block {
  uint at[];
} polled;
layout(std430, binding = 2) coherent buffer twin_block {
  uint at[];
} twin;

void main() {
  uint _1 = twin.at[0];
  result.at[0] = 7u;
  result.at[min(1u, uint(result.at.length()) - 1u)] = _1;
  polled.at[0];
  uint _2 = polled.at[min(1u, uint(polled.at.length()) - 1u)];
  uint _3 = polled.at[0];
  result.at[min(2u, uint(result.at.length()) - 1u)] = _3 - _2 + polled.at[0];
}

// main (compute) -O
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint at[];
} result;
layout(std430, binding = 1) coherent volatile buffer polled_block {
  uint at[];
} polled;
layout(std430, binding = 2) coherent buffer twin_block {
  uint at[];
} twin;

void main() {
  uint _1 = twin.at[0];
  result.at[0] = 7u;
  result.at[min(1u, uint(result.at.length()) - 1u)] = _1;
  polled.at[0];
  uint _2 = polled.at[min(1u, uint(polled.at.length()) - 1u)];
  uint _3 = polled.at[0];
  result.at[min(2u, uint(result.at.length()) - 1u)] = _3 - _2 + polled.at[0];
}
