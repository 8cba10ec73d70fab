@group(0) @binding(0) var<storage, read_write> bins: array<atomic<u32>, 9>;
@group(0) @binding(1) var<storage> samples: array<u32>;
var<workgroup> local_bins: array<atomic<u32>, 9>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  if id.x < arrayLength(&samples) {
    atomicAdd(&local_bins[countOneBits(samples[id.x])], 1u);
  }
  workgroupBarrier();
  if lane < 9u {
    atomicAdd(&bins[lane], atomicLoad(&local_bins[lane]));
  }
}
