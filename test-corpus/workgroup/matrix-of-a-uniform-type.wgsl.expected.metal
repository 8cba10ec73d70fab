#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Pose {
  metal::float2x4 bones;
};
static_assert(sizeof(Pose) == 32, "layout");

[[max_total_threads_per_threadgroup(2)]] kernel void main_(
    uint i [[thread_index_in_threadgroup]],
    device tint_array<float, 2>& out [[buffer(0)]],
    constant Pose& given [[buffer(1)]],
    threadgroup Pose& kept [[threadgroup(0)]]) {
  if (i < 1u) {
    kept = Pose{};
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  if (i == 0u) {
    kept.bones = given.bones;
  }
  metal::threadgroup_barrier(metal::mem_flags::mem_threadgroup);
  out.elements[i] = kept.bones[i][i + 1u];
}
