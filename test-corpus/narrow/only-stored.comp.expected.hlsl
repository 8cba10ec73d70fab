ByteAddressBuffer Bytes : register(t1, space0);
RWByteAddressBuffer Words : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint byte = Bytes.Load(0u) >> 0u & 255u;
  Words.Store(0u, byte);
}
