static const int TABLE[2] = {5, 6};

RWByteAddressBuffer Data : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  int _1;
  if (asint(Data.Load(0u)) > 1) {
    _1 = asint(Data.Load(0u));
  } else {
    _1 = TABLE[min(uint(asint(Data.Load(0u))), 1u)];
  }
  Data.Store(0u, asuint(_1));
}
