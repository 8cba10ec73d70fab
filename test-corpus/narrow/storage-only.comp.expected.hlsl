ByteAddressBuffer In : register(t1, space0);
RWByteAddressBuffer Out : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint old;
  Out.InterlockedAnd(0u, 4294967040u, old);
  uint old_1;
  Out.InterlockedOr(0u, ((In.Load(0u) >> 0u & 255u) + 2u & 255u) << 0u, old_1);
  uint old_2;
  Out.InterlockedAnd(0u, 4294902015u, old_2);
  uint old_3;
  Out.InterlockedOr(0u, (uint(asint(0u - asuint(asint(asuint(int(In.Load(0u) >> 8u)) << 24u) >> 24u) << 24u) >> 24u) & 255u) << 8u, old_3);
  uint old_4;
  Out.InterlockedAnd(0u, 65535u, old_4);
  uint old_5;
  Out.InterlockedOr(0u, (uint(asint(2u * asuint(asint(asuint(int(In.Load(0u) >> 16u)) << 16u) >> 16u) << 16u) >> 16u) & 65535u) << 16u, old_5);
}
