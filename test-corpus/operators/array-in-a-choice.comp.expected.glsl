#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data_block {
  int word;
} Data;

void main() {
  Data.word = Data.word > 1 ? Data.word : int[2](5, 6)[min(uint(Data.word), 1u)];
}
