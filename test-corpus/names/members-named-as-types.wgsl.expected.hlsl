struct light {
  uint power;
};

typedef light light_2;

struct Scene {
  light light;
  uint light_1;
  light_2 spare;
  light_2 others[2];
};

static const Scene ZERO = (Scene)0;

typedef uint Array[2];

Array make_array(uint _1, uint _2) {
  uint _0[2] = {_1, _2};
  return _0;
}

ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

void tint_store_out_array(uint at, uint value[2]) {
  for (uint i = 0u; i < 2u; i++) {
    out_.Store(at * 4u + i * 4u, value[i]);
  }
}

[numthreads(1, 1, 1)] void main() {
  Scene scene = ZERO;
  scene.others[min(inp.Load(4u), 1u)].power = 5u;
  scene.spare = scene.others[1];
  tint_store_out_array(0u, make_array(scene.spare.power, scene.light.power));
}
