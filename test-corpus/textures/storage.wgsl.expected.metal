#include <metal_stdlib>

[[max_total_threads_per_threadgroup(64)]] kernel void main_(
    uint3 id [[thread_position_in_grid]],
    metal::texture2d_array<float, metal::access::read> source [[texture(0)]],
    metal::texture2d<float, metal::access::write> screen [[texture(1)]],
    metal::texture1d<float, metal::access::read_write> heights [[texture(2)]],
    metal::texture3d<float, metal::access::read_write> history [[texture(3)]]) {
  float4 color = source.read(id.xy, source.get_array_size() - 1u);
  screen.write(color, id.xy);
  history.write(color, id);
  history.fence();
  heights.write(color, id.x);
  heights.fence();
  metal::threadgroup_barrier(metal::mem_flags::mem_texture);
  heights.write(history.read(id.yxz) + heights.read(0u), heights.get_width() - 1u);
  heights.fence();
}
