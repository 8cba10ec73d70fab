typedef int3 Array[1];

static const int3 ZERO[1] = (Array)0;

RWByteAddressBuffer result : register(u0, space0);

struct Input {
  uint own : SV_GroupIndex;
};

[numthreads(1, 1, 1)] void main(Input input) {
  int3 vectors[1] = ZERO;
  vectors[min(input.own, 0u)].z = 1;
  vectors[min(input.own, 0u)].y = 2;
  result.Store3(0u, asuint(vectors[0]));
}
