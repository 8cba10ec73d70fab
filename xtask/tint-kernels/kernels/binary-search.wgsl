// Finds where each of many numbers belongs in a sorted array. The sum of the ends can wrap, so the
// loop needs a guard.
struct Params { count: u32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> sorted: array<f32>;
@group(0) @binding(2) var<storage, read_write> places: array<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let wanted = f32((id.x * 2654435761u) >> 8) / 16777216.0;
  var low = 0u;
  var high = params.count;
  while low < high {
    let middle = (low + high) / 2;
    if sorted[middle] < wanted {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  places[id.x] = f32(low);
}
