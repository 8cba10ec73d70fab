#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
uint counter = 0u;

uint bump() {
  counter++;
  return counter;
}

void main() {
  uint _1 = counter;
  out_[0] = _1 + bump();
  uint _2 = counter;
  uint _3 = bump();
  out_[1] = _2 + _3 * (counter - 1u);
  uint _4 = counter;
  uint _5 = bump();
  uvec3 digits = uvec3(_4, _5, bump());
  out_[2] = digits.x * 100u + digits.y * 10u + digits.z;
  uint earlier = counter + 1u;
  counter = 5u;
  out_[3] = earlier;
  uint _6 = min(bump(), 7u);
  uint _7 = out_[_6];
  out_[_6] = _7 + bump();
  out_[7] = counter;
}
