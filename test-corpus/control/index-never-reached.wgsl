// DXC takes each index for 9, and refuses the shader unless it is clamped.
// input 1: 1 2 3 4 5 6 7 8
// expect: 1 5

@group(0) @binding(0) var<storage, read_write> out: array<u32, 2>;
@group(0) @binding(1) var<uniform> rows: array<vec4u, 2>;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) own: u32) {
  var value = rows[own].x;
  if own == 9 {
    value = rows[own].y;
  }
  let bounded = min(value, 3);
  if bounded == 9 {
    value = rows[0][bounded];
  }
  out[own] = value;
}
