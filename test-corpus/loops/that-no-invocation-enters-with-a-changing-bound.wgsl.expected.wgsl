@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<uniform> limits: vec4u;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) lane: u32) {
  for (var i = lane; i < lane * lane; i++) {
    for (var j = 0u; j < out[lane]; j++) {
      let _1 = lane + 2u;
      out[_1] += j;
    }
    let _2 = lane + 2u;
    out[_2] += limits.y;
  }
}
