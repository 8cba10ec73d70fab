RWByteAddressBuffer values : register(u0, space0);

uint values_size() {
  uint _0 = 0u;
  values.GetDimensions(_0);
  return _0;
}

struct Input {
  uint index : SV_GroupIndex;
};

[numthreads(64, 1, 1)] void main(Input input) {
  int value = asint(values.Load(min(input.index, values_size() / 4u - 1u) * 4u));
  int sums = asint(asuint(WaveActiveSum(value)) + asuint(WavePrefixProduct(value)));
  int moved = asint(asuint(WaveReadLaneAt(value, value)) + asuint(WaveReadLaneAt(value, min(WaveGetLaneIndex() - 1u, WaveGetLaneCount() - 1u))) + asuint(WaveReadLaneAt(value, int(3))));
  int across = asint(asuint(QuadReadAcrossX(value)) + asuint(QuadReadAcrossY(value)) + asuint(QuadReadLaneAt(value, int(2))));
  bool _1 = WaveIsFirstLane();
  if (WaveActiveAnyTrue(value > 0) && _1) {
    values.Store(min(input.index, values_size() / 4u - 1u) * 4u, asuint(sums) + asuint(moved) + asuint(across));
  }
}
