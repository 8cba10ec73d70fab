#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};
uint trace = 0u;

bool note(uint digit, bool result) {
  trace = trace * 10u + digit;
  return result;
}

uint take() {
  uint digits = trace;
  trace = 0u;
  return digits;
}

void main() {
  bool no = inp[0] == 1u;
  bool _1 = note(1u, no) && note(2u, true);
  out_[0] = take();
  bool _2 = note(1u, no) && note(2u, true) || note(3u, no);
  out_[1] = take();
  note(1u, no);
  note(2u, true);
  out_[2] = take();
  note(1u, !no);
  note(2u, true);
  out_[3] = take();
  note(1u, no);
  note(2u, no);
  note(3u, no);
  out_[4] = take();
  bool _3 = note(1u, no) || note(2u, !no) || note(3u, no);
  out_[5] = take();
}
