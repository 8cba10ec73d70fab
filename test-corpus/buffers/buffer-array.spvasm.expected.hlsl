struct tight_1 {
  uint4 words[1];
};

ConstantBuffer<tight_1> tight[2] : register(b1, space0);
RWByteAddressBuffer plain[2] : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint _1 = min(plain[0].Load(0u), 3u);
  plain[1].Store(0u, tight[1].words[_1 >> 2u][_1 & 3u]);
}
