diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage, read_write> out: array<u32, 16>;

@compute @workgroup_size(8)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(subgroup_invocation_id) lane: u32, @builtin(local_invocation_index) local_invocation_index: u32) {
  let _1 = group * vec3u(2u) + vec3u(local_invocation_index % 2u, local_invocation_index / 2u % 2u, local_invocation_index / 4u);
  let _2 = vec3u(local_invocation_index % 2u, local_invocation_index / 2u % 2u, local_invocation_index / 4u);
  if (subgroupExclusiveAdd(1u) == 0u) == (lane == 0u) {
    out[dot(_2, vec3u(1u, 2u, 4u)) + 8u * group.y] = dot(_1, vec3u(1u, 10u, 100u));
  }
}
