typedef int Array[11];

static const int ZERO[11] = (Array)0;

RWByteAddressBuffer Results : register(u0, space0);
static float SHIFTED = 0.0f;

uint Results_size() {
  uint _0 = 0u;
  Results.GetDimensions(_0);
  return _0;
}

void main_1() {
  int items[11] = ZERO;
  for (int i = 0; i < 11; i++) {
    items[i] = i;
  }
  Results.Store(0u, 11u);
  Results.Store(min(1u, Results_size() / 4u - 1u) * 4u, 1u);
  uint _1;
  if (false) {
    float _2 = 1.0f;
    float _3 = 0.0f;
    _1 = uint(_2 / _3);
  } else {
    _1 = 4u;
  }
  Results.Store(min(2u, Results_size() / 4u - 1u) * 4u, _1);
  Results.Store(min(3u, Results_size() / 4u - 1u) * 4u, asuint(SHIFTED));
  Results.Store(min(4u, Results_size() / 4u - 1u) * 4u, uint(items[10]));
}

[numthreads(1, 1, 1)] void main() {
  SHIFTED = 7.0f;
  main_1();
}
