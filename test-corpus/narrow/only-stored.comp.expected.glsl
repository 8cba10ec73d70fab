#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Words_block {
  uint word;
} Words;
layout(std430, binding = 1) buffer Bytes_block {
  uint Bytes[1];
};

void main() {
  uint byte = Bytes[0] >> 0u & 255u;
  Words.word = byte;
}
