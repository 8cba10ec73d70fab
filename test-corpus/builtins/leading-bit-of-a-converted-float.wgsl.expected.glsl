#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  ivec4 out_;
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[8];
};

void main() {
  ivec4 _1 = ivec4(clamp(-vec4(uvec4(inp[1], inp[2], inp[4], inp[5])), vec4(-2147483600.0), vec4(2147483500.0)));
  ivec4 _2 = findMSB(_1 ^ _1 >> uvec4(31u));
  out_ = _2;
}
