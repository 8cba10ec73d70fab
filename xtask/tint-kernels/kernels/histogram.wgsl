// Each workgroup counts a stretch of the samples into bins.
struct Params { count: u32, overlap: u32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> samples: array<f32>;
@group(0) @binding(2) var<storage, read_write> counts: array<f32>;

var<workgroup> bins: array<atomic<u32>, 64>;

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let start = group.x * 256;
  let end = min(start + 512 * params.overlap, params.count);
  for (var i = start + lane; i < end; i += 64) {
    atomicAdd(&bins[u32(samples[i] * 63.0)], 1u);
  }
  workgroupBarrier();
  counts[group.x * 64 + lane] = f32(atomicLoad(&bins[lane]));
}
