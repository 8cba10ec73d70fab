@group(0) @binding(0) var<storage, read_write> Out: array<atomic<u32>, 1>;
@group(0) @binding(1) var<storage> In: array<u32, 1>;

@compute @workgroup_size(1)
fn main() {
  atomicAnd(&Out[0], 4294967040u);
  atomicOr(&Out[0], ((((In[0] >> 0u) & 255u) + 2u) & 255u) << 0u);
  atomicAnd(&Out[0], 4294902015u);
  atomicOr(&Out[0], (u32((-((i32(In[0] >> 8u) << 24u) >> 24u) << 24u) >> 24u) & 255u) << 8u);
  atomicAnd(&Out[0], 65535u);
  atomicOr(&Out[0], (u32(((2 * ((i32(In[0] >> 16u) << 16u) >> 16u)) << 16u) >> 16u) & 65535u) << 16u);
}
