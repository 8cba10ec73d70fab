#version 310 es

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform tight_block {
  uvec4 words[1];
} tight[2];
layout(std430, binding = 0) buffer plain_block {
  uint value;
} plain[2];

void main() {
  uint _1 = min(plain[0].value, 3u);
  uvec4 _2 = tight[1].words[_1 >> 2u];
  plain[1].value = _2[_1 & 3u];
}
