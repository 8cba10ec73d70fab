struct Choice_1 {
  int scene;
};

struct Light {
  float3 color;
  float range;
};

Light make_Light(float3 _1, float _2) {
  Light _0 = {_1, _2};
  return _0;
}

cbuffer Choice_block : register(b2, space0) {
  Choice_1 Choice;
};
RWByteAddressBuffer scenes[2] : register(u0, space0);

Light tint_load_scenes_Light(uint at, uint at_1) {
  return make_Light(asfloat(scenes[at].Load3(at_1 * 4u)), asfloat(scenes[at].Load(at_1 * 4u + 12u)));
}

void tint_store_scenes_Light(uint at, Light value) {
  scenes[0].Store3(at * 4u, asuint(value.color));
  scenes[0].Store(at * 4u + 12u, asuint(value.range));
}

Light tint_load_scenes_Light_1(uint at) {
  return make_Light(asfloat(scenes[0].Load3(at * 4u)), asfloat(scenes[0].Load(at * 4u + 12u)));
}

void tint_store_scenes_Light_1(uint at, uint at_1, Light value) {
  scenes[at].Store3(at_1 * 4u, asuint(value.color));
  scenes[at].Store(at_1 * 4u + 12u, asuint(value.range));
}

[numthreads(1, 1, 1)] void main() {
  tint_store_scenes_Light(0u, tint_load_scenes_Light(min(uint(Choice.scene), 1u), 0u));
  tint_store_scenes_Light_1(min(uint(Choice.scene), 1u), 0u, tint_load_scenes_Light_1(0u));
}
