struct TintHostValues {
  uint tint_num_workgroups_x;
  uint tint_num_workgroups_y;
  uint tint_num_workgroups_z;
};

cbuffer tint_host_values_block : register(b1, space1000) {
  TintHostValues tint_host_values;
};
RWByteAddressBuffer out_ : register(u0, space0);

uint out_size() {
  uint _0 = 0u;
  out_.GetDimensions(_0);
  return _0;
}

struct Input {
  uint3 global_invocation_id : SV_DispatchThreadID;
  uint3 workgroup_id : SV_GroupID;
};

[numthreads(2, 2, 1)] void main(Input input) {
  uint3 _1 = uint3(tint_host_values.tint_num_workgroups_x, tint_host_values.tint_num_workgroups_y, tint_host_values.tint_num_workgroups_z);
  uint index = (input.global_invocation_id.z * (_1.y * 2u) + input.global_invocation_id.y) * (_1.x * 2u) + input.global_invocation_id.x;
  uint3 _2 = uint3(tint_host_values.tint_num_workgroups_x, tint_host_values.tint_num_workgroups_y, tint_host_values.tint_num_workgroups_z);
  uint group = (input.workgroup_id.z * _2.y + input.workgroup_id.y) * _2.x + input.workgroup_id.x;
  out_.Store(min(index, out_size() / 4u - 1u) * 4u, group);
}
