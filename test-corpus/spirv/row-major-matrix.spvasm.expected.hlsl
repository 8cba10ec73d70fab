uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

cbuffer transform_block : register(b1, space0) {
  uint4 transform[3];
};
RWByteAddressBuffer result : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint3 _1 = uint3(mul(float2(1.0f, 10.0f), float2x3(asfloat(uint3(transform[0].x, transform[1].x, transform[2].x)), asfloat(uint3(transform[0].y, transform[1].y, transform[2].y)))));
  result.Store(0u, _1.x);
  result.Store(min(1u, tint_size(result) / 4u - 1u) * 4u, _1.y);
  result.Store(min(2u, tint_size(result) / 4u - 1u) * 4u, _1.z);
  result.Store(min(3u, tint_size(result) / 4u - 1u) * 4u, uint(asfloat(transform[2].y)));
}
