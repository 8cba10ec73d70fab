RWByteAddressBuffer result : register(u0, space0);

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  uint last = result_size() / 4u - 1u;
  for (uint i = 0u; i < 6u; i++) {
    uint digits;
    switch (i) {
      case 1u:
      case 3u:
      default: {
        uint _1 = i == 1u ? 1u : 0u;
        uint _2;
        if (i != 3u) {
          uint _3 = _1 * 10u + 2u;
          if (i == 2u) {
            digits = _3;
            break;
          }
          _2 = _3;
        } else {
          _2 = 0u;
        }
        digits = _2 * 10u + 3u;
        break;
      }
      case 4u: {
        continue;
      }
    }
    result.Store(min(i, last) * 4u, digits);
  }
}
