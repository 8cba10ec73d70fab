struct Box {
  uint2 size;
};

struct Result {
  uint area;
  float half_;
  int negated;
};

Result make_Result(uint _1, float _2, int _3) {
  Result _0 = {_1, _2, _3};
  return _0;
}

Box make_Box(uint2 _1) {
  Box _0 = {_1};
  return _0;
}

RWByteAddressBuffer result : register(u0, space0);

uint area(Box box) {
  return box.size.x * box.size.y;
}

void tint_store_result_Result(uint at, Result value) {
  result.Store(at * 4u, value.area);
  result.Store(at * 4u + 4u, asuint(value.half_));
  result.Store(at * 4u + 8u, asuint(value.negated));
}

[numthreads(1, 1, 1)] void main() {
  tint_store_result_Result(0u, make_Result(area(make_Box(uint2(2u, 3u))) * 3u, 1.5f, -4));
}
