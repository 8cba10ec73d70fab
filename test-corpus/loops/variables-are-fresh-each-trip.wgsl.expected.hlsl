typedef uint Array[3];

static const uint ZERO[3] = (Array)0;

ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint i = 0u;
  uint count;
  uint table[3];
  for (bool again = false; ; again = true) {
    if (again) {
      uint extra = 0u;
      extra += 2u * count;
      out_.Store(4u, out_.Load(4u) + (table[0] + table[1] + table[2]));
      out_.Store(8u, out_.Load(8u) + extra);
      i++;
      if (i == inp.Load(12u)) {
        break;
      }
    }
    count = 0u;
    table = ZERO;
    count++;
    uint _1 = min(i, 2u);
    table[_1]++;
    out_.Store(0u, out_.Load(0u) + count);
    if (i == inp.Load(4u)) {
      continue;
    }
  }
}
