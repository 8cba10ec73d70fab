#version 450
// In MSL, the last operand of `?:` has a comma that ends nothing.
// input 0: 1
// expect: 6
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int word; };

void main() {
  word = word > 1 ? word : int[2](5, 6)[word];
}
