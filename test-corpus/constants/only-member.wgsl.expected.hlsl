struct Body {
  float2 position;
  float3x4 axes;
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

ByteAddressBuffer counting : register(t1, space0);
RWByteAddressBuffer result : register(u0, space0);
static Scene scene = make_Scene(make_Body(float2(3.0f, -2.0f), (float3x4)0));

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

uint counting_size() {
  uint _0 = 0u;
  counting.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  scene.body.axes[min(counting.Load(min(1u, counting_size() / 4u - 1u) * 4u), 2u)].w = 5.0f;
  result.Store(0u, asuint(scene.body.position.x));
  result.Store(min(1u, result_size() / 4u - 1u) * 4u, asuint(scene.body.position.y + scene.body.axes[0].w));
}
