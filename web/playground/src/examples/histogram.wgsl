// Turn off the safety checks to see which code they add.
override size = 64u;

@group(0) @binding(0) var<storage> samples: array<f32>;
@group(0) @binding(1) var<storage, read_write> totals: array<atomic<u32>, 16>;

var<workgroup> counts: array<atomic<u32>, 16>;

@compute @workgroup_size(size)
fn count(
  @builtin(global_invocation_id) id: vec3u,
  @builtin(local_invocation_index) lane: u32,
) {
  if id.x < arrayLength(&samples) {
    let bin = u32(samples[id.x] * 16);
    atomicAdd(&counts[bin], 1);
  }
  workgroupBarrier();
  if lane < 16 {
    atomicAdd(&totals[lane], atomicLoad(&counts[lane]));
  }
}
