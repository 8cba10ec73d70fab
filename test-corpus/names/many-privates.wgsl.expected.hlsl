typedef uint Array[2];

static const uint ZERO[2] = (Array)0;

Array make_array(uint _1, uint _2) {
  uint _0[2] = {_1, _2};
  return _0;
}

RWByteAddressBuffer out_ : register(u0, space0);
static uint a = 1u;
static uint b = 2u;
static uint c = 3u;
static uint d = 4u;
static uint e = 5u;
static uint f = 6u;
static uint g = 7u;
static uint h = 8u;
static uint i = 9u;
static uint j = 10u;
static uint k = 11u;
static uint l = 12u;
static uint m = 13u;
static uint n = 14u;
static uint o = 15u;
static uint p = 16u;
static uint list[2] = ZERO;

uint sum() {
  return a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + list[1];
}

void tint_store_out_array(uint at, uint value[2]) {
  for (uint i_1 = 0u; i_1 < 2u; i_1++) {
    out_.Store(at * 4u + i_1 * 4u, value[i_1]);
  }
}

[numthreads(1, 1, 1)] void main() {
  list[1] = p + a;
  tint_store_out_array(0u, make_array(sum(), list[1]));
}
