struct Light {
  uint3 position;
  uint range;
};

struct Scene {
  uint4 tint;
  Light lights[2];
  uint count;
};

cbuffer scene_block : register(b1, space0) {
  Scene scene;
};
ByteAddressBuffer pairs : register(t2, space0);
RWByteAddressBuffer results : register(u0, space0);

uint results_size() {
  uint _0 = 0u;
  results.GetDimensions(_0);
  return _0;
}

uint pairs_size() {
  uint _0 = 0u;
  pairs.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  results.Store(0u, scene.lights[0].position.x);
  Light light = scene.lights[min(scene.tint.y, 1u)];
  results.Store(4u, light.position.x);
  results.Store(min(1u, (results_size() - 4u) / 4u - 1u) * 4u + 4u, scene.count);
  results.Store(min(2u, (results_size() - 4u) / 4u - 1u) * 4u + 4u, pairs.Load(min(8u, pairs_size() / 8u - 1u) * 8u + 4u));
  Scene whole = scene;
  results.Store(min(3u, (results_size() - 4u) / 4u - 1u) * 4u + 4u, whole.tint.z + whole.count * 2u);
}
