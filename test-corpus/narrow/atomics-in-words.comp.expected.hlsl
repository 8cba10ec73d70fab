struct _atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

_atomic_compare_exchange_result_u32 make_atomic_compare_exchange_result_u32(uint _1, bool _2) {
  _atomic_compare_exchange_result_u32 _0 = {_1, _2};
  return _0;
}

struct _atomic_compare_exchange_result_i32 {
  int old_value;
  bool exchanged;
};

_atomic_compare_exchange_result_i32 make_atomic_compare_exchange_result_i32(int _1, bool _2) {
  _atomic_compare_exchange_result_i32 _0 = {_1, _2};
  return _0;
}

RWByteAddressBuffer Mixed : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint old;
  Mixed.InterlockedAnd(0u, 4294967040u, old);
  uint old_1;
  Mixed.InterlockedOr(0u, 1u, old_1);
  uint old_2;
  Mixed.InterlockedAnd(0u, 4294902015u, old_2);
  uint old_3;
  Mixed.InterlockedOr(0u, 512u, old_3);
  uint old_4;
  Mixed.InterlockedExchange(4u, 4294967291u, old_4);
  Mixed.Store(8u, 3u);
  uint old_5;
  Mixed.InterlockedCompareExchange(8u, 3u, 8u, old_5);
  uint _1 = old_5;
  uint _2 = make_atomic_compare_exchange_result_u32(_1, _1 == 3u).old_value;
  Mixed.Store(12u, asuint(make_atomic_compare_exchange_result_i32(asint(_2), _2 == 3u).old_value));
  uint old_6;
  Mixed.InterlockedCompareExchange(4u, 0u, 1u, old_6);
  uint _3 = old_6;
  uint _4 = make_atomic_compare_exchange_result_u32(_3, _3 == 0u).old_value;
  Mixed.Store(16u, asuint(make_atomic_compare_exchange_result_i32(asint(_4), _4 == 0u).old_value));
}
