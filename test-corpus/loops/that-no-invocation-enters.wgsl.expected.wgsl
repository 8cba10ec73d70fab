@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<uniform> limits: vec4u;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) lane: u32) {
  var total = 0u;
  var i = lane;
  while i < lane * lane {
    let _1 = limits.x;
    var total_1 = total;
    var j = 0u;
    for (; j < _1; j++) {
      total_1 += limits.y;
    }
    out[lane + 2u] = total_1;
    total = total_1;
    i++;
  }
  if lane > 0u {
    let _2 = limits.x;
    var total_1 = total;
    var j = 0u;
    for (; j < _2; j++) {
      total_1 += limits.y;
    }
    out[lane] = total_1;
  }
}
