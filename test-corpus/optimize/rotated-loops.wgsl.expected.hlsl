ByteAddressBuffer counts : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint untouched = 7u;
  uint i = 0u;
  for (; i < counts.Load(0u); i++) {
    untouched = i;
  }
  out_.Store(0u, untouched);
  uint2 swapped = uint2(0u, 9u);
  uint trips = 0u;
  while (counts.Load(4u) > trips) {
    uint2 swapped_1 = swapped;
    uint j = trips;
    for (; j < 3u; j++) {
      swapped_1 = swapped_1.yx;
    }
    swapped = swapped_1;
    trips++;
  }
  out_.Store(4u, swapped.x);
  out_.Store(8u, swapped.y);
  out_.Store(12u, trips);
  for (uint i_1 = 0u; i_1 < counts.Load(4u); i_1++) {
    if (i_1 == 1u) {
      continue;
    }
    out_.Store(16u, out_.Load(16u) + i_1);
  }
  for (uint i_2 = 0u; i_2 < 4u; i_2++) {
    out_.Store(20u, out_.Load(20u) + i_2);
  }
}
