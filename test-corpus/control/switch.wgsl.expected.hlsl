ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

uint classify(int value) {
  uint kind = 0u;
  switch (value) {
    case -1: {
      kind++;
      break;
    }
    case 0:
    case 1:
    default: {
      kind += 2u;
      break;
    }
    case 2: {
      return 3u;
    }
    case 3: {
      break;
    }
    case int(-2147483647 - 1): {
      kind += 4u;
      break;
    }
  }
  return kind;
}

[numthreads(1, 1, 1)] void main() {
  for (uint i = 0u; i < 6u; i++) {
    out_.Store(i * 4u, classify(asint(asuint(int(inp.Load(i * 4u))) - 1u)));
  }
  out_.Store(24u, classify(int(inp.Load(4u) << 31u)));
}
