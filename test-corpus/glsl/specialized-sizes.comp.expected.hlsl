struct List {
  int first;
  int items[6];
  int last;
};

static const List ZERO = (List)0;

RWByteAddressBuffer Results : register(u0, space0);

uint Results_size() {
  uint _0 = 0u;
  Results.GetDimensions(_0);
  return _0;
}

[numthreads(1, 1, 1)] void main() {
  List list = ZERO;
  list.first = 7;
  list.last = 9;
  for (int i = 0; i < 6; i++) {
    list.items[i] = asint(10u * asuint(i));
  }
  Results.Store(0u, 6u);
  Results.Store(min(1u, Results_size() / 4u - 1u) * 4u, asuint(list.items[5]));
  Results.Store(min(2u, Results_size() / 4u - 1u) * 4u, asuint(list.first));
  Results.Store(min(3u, Results_size() / 4u - 1u) * 4u, asuint(list.last));
  Results.Store(min(4u, Results_size() / 4u - 1u) * 4u, 3u);
}
