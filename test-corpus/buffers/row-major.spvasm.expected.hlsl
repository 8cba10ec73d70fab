struct Pose {
  float2x3 m;
};

Pose make_Pose(float2x3 _1) {
  Pose _0 = {_1};
  return _0;
}

struct Pose_1 {
  float2x3 m;
};

cbuffer natural_block : register(b1, space0) {
  uint4 natural[8];
};
RWByteAddressBuffer result : register(u0, space0);

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

Pose tint_load_natural_Pose(uint at) {
  return make_Pose(float2x3(asfloat(uint3(natural[at].x, natural[at + 1u].x, natural[at + 2u].x)), asfloat(uint3(natural[at].y, natural[at + 1u].y, natural[at + 2u].y))));
}

[numthreads(1, 1, 1)] void main() {
  Pose_1 pose = (Pose_1)0;
  result.Store(0u, natural[2].y);
  pose.m = tint_load_natural_Pose(3u).m;
  result.Store(min(1u, result_size() / 4u - 1u) * 4u, asuint(pose.m[1].x));
  result.Store(min(2u, result_size() / 4u - 1u) * 4u, natural[7].x);
}
