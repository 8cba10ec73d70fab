// Lavapipe crashes on these unless the inner loop's bound is read ahead of that loop.
// flags: --format wgsl -O
// input 1: 3 5 0 0
// expect: 0 15 0 0
@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<uniform> limits: vec4u;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) lane: u32) {
  var total = 0u;
  for (var i = lane; i < lane * lane; i++) {
    for (var j = 0u; j < limits.x; j++) {
      total += limits.y;
    }
    out[lane + 2] = total;
  }
  if lane > 0 {
    for (var j = 0u; j < limits.x; j++) {
      total += limits.y;
    }
    out[lane] = total;
  }
}
