// Lavapipe crashes on this unless the uniform is read ahead of the inner loop, whose own read must stay.
// input 1: 3 5 0 0
// expect: 0 0 0 0
@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<uniform> limits: vec4u;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) lane: u32) {
  for (var i = lane; i < lane * lane; i++) {
    for (var j = 0u; j < out[lane]; j++) {
      out[lane + 2] += j;
    }
    out[lane + 2] += limits.y;
  }
}
