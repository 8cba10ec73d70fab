cbuffer limits_block : register(b1, space0) {
  uint4 limits;
};
RWByteAddressBuffer out_ : register(u0, space0);

struct Input {
  uint lane : SV_GroupIndex;
};

[numthreads(2, 1, 1)] void main(Input input) {
  uint total = 0u;
  for (uint i = input.lane; i < input.lane * input.lane; i++) {
    for (uint j = 0u; j < limits.x; j++) {
      total += limits.y;
    }
    out_.Store((input.lane + 2u) * 4u, total);
  }
  if (input.lane > 0u) {
    for (uint j = 0u; j < limits.x; j++) {
      total += limits.y;
    }
    out_.Store(input.lane * 4u, total);
  }
}
