@group(0) @binding(0) var<storage, read_write> out: array<u32, 2>;
@group(0) @binding(1) var<uniform> rows: array<vec4u, 2>;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) own: u32) {
  var value = rows[own].x;
  if own == 9u {
    value = rows[own].y;
  }
  let bounded = min(value, 3u);
  if bounded == 9u {
    value = rows[0][bounded];
  }
  out[own] = value;
}
