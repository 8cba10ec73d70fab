cbuffer limits_block : register(b1, space0) {
  uint4 limits;
};
RWByteAddressBuffer out_ : register(u0, space0);

struct Input {
  uint lane : SV_GroupIndex;
};

[numthreads(2, 1, 1)] void main(Input input) {
  for (uint i = input.lane; i < input.lane * input.lane; i++) {
    for (uint j = 0u; j < out_.Load(input.lane * 4u); j++) {
      uint _1 = input.lane + 2u;
      out_.Store(_1 * 4u, out_.Load(_1 * 4u) + j);
    }
    uint _2 = input.lane + 2u;
    out_.Store(_2 * 4u, out_.Load(_2 * 4u) + limits.y);
  }
}
