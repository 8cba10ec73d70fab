cbuffer both_block : register(b1, space0) {
  uint4 both[1];
};
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < 4u; i++) {
    out_.Store(i * 4u, uint(int64_t(uint64_t(both[0].x) | uint64_t(both[0].y) << 32u) >> (0u - i * 32u & 63u)));
  }
}
