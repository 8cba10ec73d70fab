struct Settings {
  uint4 unused;
  uint mode;
  uint first;
  uint second;
};

cbuffer given_block : register(b2, space0) {
  Settings given;
};
ByteAddressBuffer stored : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  out_.Store(0u, stored.Load(20u));
  out_.Store(0u, stored.Load(24u));
  out_.Store(0u, stored.Load(20u));
  out_.Store(4u, given.second);
  out_.Store(4u, given.first);
  out_.Store(4u, given.second);
}
