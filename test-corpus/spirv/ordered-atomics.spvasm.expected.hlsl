globallycoherent RWByteAddressBuffer mailbox : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  mailbox.Store(0u, 42u);
  DeviceMemoryBarrier();
  uint old;
  mailbox.InterlockedExchange(4u, 1u, old);
  uint old_1;
  mailbox.InterlockedOr(4u, 0u, old_1);
  uint _1 = old_1;
  DeviceMemoryBarrier();
  if (_1 == 1u) {
    mailbox.Store(8u, mailbox.Load(0u));
  }
}
