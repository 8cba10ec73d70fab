struct Small {
  uint only;
};

typedef uint Array[2];

Small make_Small(uint _1) {
  Small _0 = {_1};
  return _0;
}

cbuffer padded_block : register(b1, space0) {
  uint4 padded[9];
};
ByteAddressBuffer scalars : register(t3, space0);
RWByteAddressBuffer Results : register(u0, space0);
RWByteAddressBuffer tight : register(u2, space0);

uint Results_size() {
  uint _0 = 0u;
  Results.GetDimensions(_0);
  return _0;
}

void tint_store_tight_Small(uint at, Small value) {
  tight.Store(at * 4u, value.only);
}

Array tint_load_tight_array(uint at) {
  uint value[2];
  for (uint i = 0u; i < 2u; i++) {
    value[i] = tight.Load(at * 4u + i * 4u);
  }
  return value;
}

[numthreads(1, 1, 1)] void main() {
  Results.Store(0u, padded[1].x);
  Results.Store(min(1u, Results_size() / 4u - 1u) * 4u, padded[2].x);
  Results.Store(min(2u, Results_size() / 4u - 1u) * 4u, padded[3].x);
  Results.Store(min(3u, Results_size() / 4u - 1u) * 4u, padded[5].x);
  Results.Store(min(4u, Results_size() / 4u - 1u) * 4u, padded[7].x);
  Results.Store(min(5u, Results_size() / 4u - 1u) * 4u, uint(bool(padded[8].x)));
  Results.Store(min(6u, Results_size() / 4u - 1u) * 4u, tight.Load(4u));
  Results.Store(min(7u, Results_size() / 4u - 1u) * 4u, tight.Load(8u));
  Results.Store(min(8u, Results_size() / 4u - 1u) * 4u, tight.Load(16u));
  Results.Store(min(9u, Results_size() / 4u - 1u) * 4u, tight.Load(28u));
  Results.Store(min(10u, Results_size() / 4u - 1u) * 4u, tight.Load(48u));
  Results.Store(min(11u, Results_size() / 4u - 1u) * 4u, tight.Load(64u));
  Results.Store(min(12u, Results_size() / 4u - 1u) * 4u, scalars.Load(4u));
  Results.Store(min(13u, Results_size() / 4u - 1u) * 4u, scalars.Load(16u));
  Results.Store(min(14u, Results_size() / 4u - 1u) * 4u, scalars.Load(40u));
  tint_store_tight_Small(1u, make_Small(padded[1].x));
  Results.Store(min(15u, Results_size() / 4u - 1u) * 4u, tight.Load(4u));
  uint _1[2] = tint_load_tight_array(2u);
  uint _2[2] = {padded[2].x, padded[3].x};
  Results.Store(min(16u, Results_size() / 4u - 1u) * 4u, uint(_1[0] == _2[0] && _1[1] == _2[1]));
}
