struct Body {
  float2 position;
  row_major float3x4 axes;
};

struct Scene {
  Body body;
};

Scene make_Scene(Body _1) {
  Scene _0 = {_1};
  return _0;
}

Body make_Body(float2 _1, float3x4 _2) {
  Body _0 = {_1, _2};
  return _0;
}

uint tint_size(ByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

uint tint_size_1(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

ByteAddressBuffer counting : register(t1, space0);
RWByteAddressBuffer result : register(u0, space0);
static Scene scene = make_Scene(make_Body(float2(3.0f, -2.0f), (float3x4)0));

[numthreads(1, 1, 1)] void main() {
  scene.body.axes[min(counting.Load(min(1u, tint_size(counting) / 4u - 1u) * 4u), 2u)].w = 5.0f;
  result.Store(0u, asuint(scene.body.position.x));
  result.Store(min(1u, tint_size_1(result) / 4u - 1u) * 4u, asuint(scene.body.position.y + scene.body.axes[0].w));
}
