// The sums ahead of each of 512 numbers, by a sweep up a tree and one down.
@group(0) @binding(1) var<storage> numbers: array<f32>;
@group(0) @binding(2) var<storage, read_write> sums: array<f32>;

const LANES = 256u;
var<workgroup> tree: array<f32, 2 * LANES>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  tree[2 * lane] = numbers[2 * id.x];
  tree[2 * lane + 1] = numbers[2 * id.x + 1];
  var stride = 1u;
  for (var busy = LANES; busy > 0; busy >>= 1) {
    workgroupBarrier();
    if lane < busy {
      tree[stride * (2 * lane + 2) - 1] += tree[stride * (2 * lane + 1) - 1];
    }
    stride *= 2;
  }
  if lane == 0 {
    tree[2 * LANES - 1] = 0;
  }
  for (var busy = 1u; busy <= LANES; busy *= 2) {
    stride >>= 1;
    workgroupBarrier();
    if lane < busy {
      let left = stride * (2 * lane + 1) - 1;
      let right = left + stride;
      let carried = tree[left];
      tree[left] = tree[right];
      tree[right] += carried;
    }
  }
  workgroupBarrier();
  sums[2 * id.x] = tree[2 * lane];
  sums[2 * id.x + 1] = tree[2 * lane + 1];
}
