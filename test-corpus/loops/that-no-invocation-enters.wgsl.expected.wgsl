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
    var total_2: u32;
    loop {
      if j >= _1 {
        total_2 = total_1;
        break;
      }
      total_1 += limits.y;
      j++;
    }
    out[lane + 2u] = total_2;
    total = total_2;
    i++;
  }
  if lane > 0u {
    let _2 = limits.x;
    var total_1 = total;
    var j = 0u;
    while j < _2 {
      total_1 += limits.y;
      j++;
    }
    out[lane] = total_1;
  }
}
