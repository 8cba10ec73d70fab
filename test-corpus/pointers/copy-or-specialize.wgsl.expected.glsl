#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};
layout(std430, binding = 1) buffer numbers_block {
  uint numbers[];
};
uint level = 0u;

void add_and_step(inout uint p, inout uint index) {
  index++;
  p += 10u;
}

void put(uint index, uint value) {
  out_[min(index, uint(out_.length()) - 1u)] = value;
}

void set_level() {
  level = numbers[min(9u, uint(numbers.length()) - 1u)];
}

void double_first(inout uint whole) {
  whole *= 2u;
}

void main() {
  uint cells[3] = uint[3](1u, 2u, 3u);
  uint k = numbers[min(1u, uint(numbers.length()) - 1u)];
  uint _1 = min(k, 2u);
  uint _2 = cells[_1];
  add_and_step(_2, k);
  cells[_1] = _2;
  put(0u, cells[1]);
  put(1u, k);
  set_level();
  put(k, level);
  uint twice = numbers[min(4u, uint(numbers.length()) - 1u)];
  double_first(twice);
  put(3u, twice);
  uint _3 = k;
  k = 0u;
  put(_3 + 2u, numbers[min(5u, uint(numbers.length()) - 1u)]);
}
