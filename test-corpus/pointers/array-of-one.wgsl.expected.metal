#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Bone {
  float4 offset;
  metal::float2x4 pose;
};

struct Pose {
  metal::float4x4 matrix;
};

struct Rig {
  tint_array<int, 2> ids;
  Pose pose;
};

Pose tint_constant_1() {
  return Pose{metal::float4x4(float4(1.0f), float4(2.0f), float4(3.0f), float4(4.0f))};
}

Rig tint_constant() {
  return Rig{tint_array<int, 2>{{1, 2}}, tint_constant_1()};
}

void bend(thread tint_array<Bone, 1>& all, uint at, thread tint_array<Bone, 1>& bones) {
  all.elements[metal::min(at, 0u)] = Bone{float4(2.0f), metal::float2x4(float4(1.0f), float4(float(at + 7u)))};
  bones = all;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint zero [[thread_index_in_threadgroup]],
    device tint_array<float, 4>& results [[buffer(0)]]) {
  tint_array<Bone, 1> bones = tint_array<Bone, 1>{};
  Rig rig = tint_constant();
  Bone bone = tint_array<Bone, 1>{{Bone{float4(float(zero)), metal::float2x4(float4(1.0f), float4(float(zero)))}}}.elements[0];
  results.elements[0] = bone.pose[0].y;
  tint_array<Bone, 1> local = tint_array<Bone, 1>{};
  bend(local, zero, bones);
  Bone first = bones.elements[0];
  results.elements[1] = first.pose[1].y;
  rig.pose.matrix[0].x += float(zero);
  results.elements[2] = rig.pose.matrix[2].x;
  results.elements[3] = rig.pose.matrix[3u - zero].w;
}
