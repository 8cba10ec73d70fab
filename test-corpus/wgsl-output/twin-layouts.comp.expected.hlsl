struct TintHostValues {
  uint tint_num_workgroups_x;
  uint tint_num_workgroups_y;
  uint tint_num_workgroups_z;
};

cbuffer tint_host_values_block : register(b1, space1000) {
  TintHostValues tint_host_values;
};
RWByteAddressBuffer Results : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  uint one = uint3(tint_host_values.tint_num_workgroups_x, tint_host_values.tint_num_workgroups_y, tint_host_values.tint_num_workgroups_z).x;
  Results.Store(16u, 1065353216u);
  Results.Store(32u, 1073741824u);
  Results.Store(48u, 1065353216u);
  Results.Store(64u, 1073741824u);
  Results.Store(52u, 1077936128u);
  Results.Store(68u, 1082130432u);
  Results.Store(56u, 1084227584u);
  Results.Store(72u, 1086324736u);
  uint _1 = min(one + 1u, 2u);
  Results.Store(_1 * 4u + 48u, 1088421888u);
  Results.Store(_1 * 4u + 64u, 1090519040u);
  Results.Store(min(one, 2u) * 4u + min(one, 1u) * 16u + 48u, 1091567616u);
  Results.Store2(80u, asuint(float2(asfloat(Results.Load(min(one, 1u) * 16u + 48u)), asfloat(Results.Load(min(one, 2u) * 4u + 64u)))));
  float _2[2] = {asfloat(Results.Load(16u)), asfloat(Results.Load(32u))};
  Results.Store(96u, asuint(_2[0]));
  Results.Store(112u, asuint(_2[1]));
}
