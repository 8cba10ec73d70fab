ByteAddressBuffer numbers : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint2 state_pair = uint2(1u, 0u);
  uint state_total = 0u;
  uint2 state_pair_1;
  uint state_total_1;
  for (uint i = 0u; i < 9u; i++, state_pair = state_pair_1, state_total = state_total_1) {
    uint2 state_pair_2 = uint2(state_pair.x + state_pair.y, state_pair.x);
    if (i % 3u == 2u) {
      state_pair_1 = state_pair_2;
      state_total_1 = state_total;
      continue;
    }
    state_pair_1 = state_pair_2;
    state_total_1 = state_total + numbers.Load(20u);
  }
  out_.Store(0u, state_pair.x);
  out_.Store(4u, state_pair.y);
  out_.Store(8u, state_total);
  uint grade;
  if (state_total < 10u) {
    grade = numbers.Load(4u);
  } else if (state_total < 40u) {
    out_.Store(12u, 0u);
    grade = numbers.Load(28u);
  } else {
    grade = numbers.Load(36u);
  }
  out_.Store(12u, out_.Load(12u) + grade);
}
