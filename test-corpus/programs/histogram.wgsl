// Counts the population counts of 0 to 255, which are the binomial coefficients.
// dispatch: 4 1 1
// expect: 1 8 28 56 70 56 28 8 1
@group(0) @binding(0) var<storage, read_write> bins: array<atomic<u32>, 9>;
@group(0) @binding(1) var<storage> samples: array<u32>;

var<workgroup> local_bins: array<atomic<u32>, 9>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  if id.x < arrayLength(&samples) {
    atomicAdd(&local_bins[countOneBits(samples[id.x])], 1);
  }
  workgroupBarrier();
  if lane < 9 {
    atomicAdd(&bins[lane], atomicLoad(&local_bins[lane]));
  }
}
