// Each workgroup strides over the samples, and then halves its partial sums down to one.
struct Params { count: u32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> samples: array<f32>;
@group(0) @binding(2) var<storage, read_write> errors: array<f32>;

var<workgroup> partial: array<f32, 64>;

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let guess = f32(group.x) / 256;
  var sum = 0.0;
  for (var i = lane; i < params.count; i += 64) {
    sum += abs(samples[i] - guess);
  }
  partial[lane] = sum;
  for (var half = 32u; half > 0; half /= 2) {
    workgroupBarrier();
    if lane < half {
      partial[lane] += partial[lane + half];
    }
  }
  if lane == 0 {
    errors[group.x] = partial[0];
  }
}
