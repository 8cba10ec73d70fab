#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint3 gl_NumWorkGroups [[threadgroups_per_grid]],
    device tint_array<uint, 32>& Results [[buffer(0)]]) {
  uint one = gl_NumWorkGroups.x;
  Results.elements[4] = 1065353216u;
  Results.elements[8] = 1073741824u;
  Results.elements[12] = 1065353216u;
  Results.elements[16] = 1073741824u;
  Results.elements[13] = 1077936128u;
  Results.elements[17] = 1082130432u;
  Results.elements[14] = 1084227584u;
  Results.elements[18] = 1086324736u;
  uint _1 = metal::min(one + 1u, 2u) + 12u;
  Results.elements[_1] = 1088421888u;
  Results.elements[_1 + 4u] = 1090519040u;
  Results.elements[metal::min(one, 2u) + metal::min(one, 1u) * 4u + 12u] = 1091567616u;
  uint2 _2 = as_type<uint2>(float2(as_type<float>(Results.elements[metal::min(one, 1u) * 4u + 12u]), as_type<float>(Results.elements[metal::min(one, 2u) + 16u])));
  Results.elements[20] = _2.x;
  Results.elements[21] = _2.y;
  tint_array<float, 2> _3 = tint_array<float, 2>{{as_type<float>(Results.elements[4]), as_type<float>(Results.elements[8])}};
  Results.elements[24] = as_type<uint>(_3.elements[0]);
  Results.elements[28] = as_type<uint>(_3.elements[1]);
}
