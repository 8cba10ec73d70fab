typedef int Array[11];

static const int ZERO[11] = (Array)0;

uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

RWByteAddressBuffer Results : register(u0, space0);
static float SHIFTED = 0.0f;

void main_1() {
  int items[11] = ZERO;
  for (int i = 0; i < 11; i++) {
    items[i] = i;
  }
  Results.Store(0u, 11u);
  Results.Store(min(1u, tint_size(Results) / 4u - 1u) * 4u, 1u);
  uint _1;
  if (false) {
    float _2 = 1.0f;
    float _3 = 0.0f;
    _1 = uint(_2 / _3);
  } else {
    _1 = 4u;
  }
  Results.Store(min(2u, tint_size(Results) / 4u - 1u) * 4u, _1);
  Results.Store(min(3u, tint_size(Results) / 4u - 1u) * 4u, asuint(SHIFTED));
  Results.Store(min(4u, tint_size(Results) / 4u - 1u) * 4u, uint(items[10]));
}

[numthreads(1, 1, 1)] void main() {
  SHIFTED = 7.0f;
  main_1();
}
