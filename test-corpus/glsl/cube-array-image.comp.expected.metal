#include <metal_stdlib>

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    uint3 gl_GlobalInvocationID [[thread_position_in_grid]],
    metal::texturecube_array<float, metal::access::read_write> probes [[texture(0)]]) {
  int3 texel = int3(gl_GlobalInvocationID);
  uint3 _1 = uint3(1u, 2u, 15u);
  uint3 _2 = uint3(texel);
  probes.write(probes.read(_1.xy, _1.z % 6u, _1.z / 6u), _2.xy, _2.z % 6u, _2.z / 6u);
  probes.fence();
}
