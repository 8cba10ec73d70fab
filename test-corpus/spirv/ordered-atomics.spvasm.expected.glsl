#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) coherent buffer mailbox_block {
  uint letter;
  uint is_full;
  uint received;
} mailbox;

void main() {
  mailbox.letter = 42u;
  memoryBarrierBuffer();
  atomicExchange(mailbox.is_full, 1u);
  uint _1 = atomicOr(mailbox.is_full, 0u);
  memoryBarrierBuffer();
  if (_1 == 1u) {
    mailbox.received = mailbox.letter;
  }
}
