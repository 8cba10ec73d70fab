// For naga, a workgroup with subgroup ids becomes one row, and its invocations keep their ids.
// flags: --glsl-version 460
// flags: --format wgsl --wgsl-output=portable
// dispatch: 1 2 1
// expect: 0 1 10 11 100 101 110 111  20 21 30 31 120 121 130 131
enable subgroups;
@group(0) @binding(0) var<storage, read_write> out: array<u32, 16>;

@compute @workgroup_size(2, 2, 2)
fn main(
  @builtin(global_invocation_id) at: vec3u,
  @builtin(local_invocation_id) within: vec3u,
  @builtin(workgroup_id) group: vec3u,
  @builtin(subgroup_invocation_id) lane: u32,
) {
  if subgroupElect() == (lane == 0) {
    out[dot(within, vec3(1, 2, 4)) + 8 * group.y] = dot(at, vec3(1, 10, 100));
  }
}
