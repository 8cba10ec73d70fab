ByteAddressBuffer numbers : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint sum = 0u;
  for (uint i = 0u; i < numbers.Load(32u); i++) {
    switch (i % 3u) {
      case 0u: {
        out_.Store(0u, out_.Load(0u) + 1u);
        break;
      }
      case 1u: {
        switch (i / 3u) {
          case 0u: {
            sum += 100u;
            continue;
          }
          default: {
            switch (i) {
              case 4u: {
                out_.Store(8u, out_.Load(8u) + 1u);
                continue;
              }
              default: {
                sum += 5u;
                break;
              }
            }
            break;
          }
        }
        out_.Store(12u, out_.Load(12u) + 1u);
        break;
      }
      default: {
        out_.Store(4u, out_.Load(4u) + 1u);
        continue;
      }
    }
    sum += uint(i != 0u) + uint(i > 3u);
  }
  out_.Store(16u, sum);
}
