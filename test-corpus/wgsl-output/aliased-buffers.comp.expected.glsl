#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) coherent buffer Header_block {
  uint count;
  float scale;
} Header;
layout(std430, binding = 0) coherent buffer Words_block {
  uint words[];
} Words;
layout(std430, binding = 0) buffer Pairs_block {
  uvec2 pairs[2];
} Pairs;

void main() {
  Header.count = Pairs.pairs[1].x * Pairs.pairs[1].y;
  Header.scale = 2.5;
  atomicAdd(Words.words[min(4u, uint(Words.words.length()) - 1u)], 1u);
  memoryBarrierBuffer();
  Words.words[min(uint(int(uint(Words.words.length())) - 1), uint(Words.words.length()) - 1u)] = floatBitsToUint(Header.scale);
}
