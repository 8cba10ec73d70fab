ByteAddressBuffer n : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

int tint_abs_i32(int x) {
  return max(x, asint(0u - asuint(x)));
}

[numthreads(1, 1, 1)] void main() {
  int highest = asint(asuint(int(n.Load(4u) << 31u)) - 1u);
  int lowest = asint(asuint(highest) + 1u);
  out_.Store(0u, uint(lowest));
  out_.Store(4u, uint(asint(asuint(highest) + 1u) > highest));
  out_.Store(8u, uint(asint(asuint(highest) * 2u)));
  out_.Store(12u, uint(asint(0u - asuint(lowest))));
  out_.Store(16u, uint(tint_abs_i32(lowest)));
  out_.Store(20u, n.Load(4u));
  out_.Store(24u, n.Load(4u) << (n.Load(132u) & 31u));
  out_.Store(28u, uint(asint(0u - asuint(int(n.Load(32u)))) >> (n.Load(260u) & 31u)));
  uint2 shifted = uint2(n.Load(4u), n.Load(8u)) << (uint2(n.Load(140u), n.Load(128u)) & (uint2)31u);
  out_.Store(32u, shifted.x);
  out_.Store(36u, shifted.y);
  out_.Store(40u, n.Load(4u) << 4u);
  out_.Store(44u, n.Load(4u) << (n.Load(48u) & 7u));
}
