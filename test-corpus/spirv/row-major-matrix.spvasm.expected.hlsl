cbuffer transform_block : register(b1, space0) {
  uint4 transform[3];
};
RWByteAddressBuffer result : register(u0, space0);

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  uint3 _1 = uint3(mul(float2(1.0f, 10.0f), float2x3(asfloat(uint3(transform[0].x, transform[1].x, transform[2].x)), asfloat(uint3(transform[0].y, transform[1].y, transform[2].y)))));
  result.Store(0u, _1.x);
  result.Store(min(1u, result_size() / 4u - 1u) * 4u, _1.y);
  result.Store(min(2u, result_size() / 4u - 1u) * 4u, _1.z);
  result.Store(min(3u, result_size() / 4u - 1u) * 4u, uint(asfloat(transform[2].y)));
}
