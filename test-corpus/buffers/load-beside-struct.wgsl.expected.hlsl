struct Inner {
  uint value;
};

struct Outer {
  uint4 loaded;
  Inner inner;
};

Outer make_Outer(uint4 _1, Inner _2) {
  Outer _0 = {_1, _2};
  return _0;
}

ByteAddressBuffer counting : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  Outer outer = make_Outer(counting.Load4(0u), (Inner)0);
  out_.Store(0u, outer.loaded.z);
  out_.Store(4u, outer.inner.value + 7u);
}
