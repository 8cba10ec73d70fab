RWByteAddressBuffer Mixed : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint old;
  Mixed.InterlockedAnd(0u, 4294967040u, old);
  uint old_1;
  Mixed.InterlockedOr(0u, 1u, old_1);
  uint old_2;
  Mixed.InterlockedAnd(0u, 4294902015u, old_2);
  uint old_3;
  Mixed.InterlockedOr(0u, 512u, old_3);
  uint old_4;
  Mixed.InterlockedExchange(4u, 4294967291u, old_4);
  Mixed.Store(8u, 3u);
  uint old_5;
  Mixed.InterlockedCompareExchange(8u, 3u, 8u, old_5);
  Mixed.Store(12u, old_5);
  uint old_6;
  Mixed.InterlockedCompareExchange(4u, 0u, 1u, old_6);
  Mixed.Store(16u, old_6);
}
