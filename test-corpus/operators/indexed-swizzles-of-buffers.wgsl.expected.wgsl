@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<uniform> fixed: vec4u;
@group(0) @binding(2) var<storage> stored: vec4u;

fn pick(pair: vec2u, i: u32) -> u32 {
  return pair[i];
}

@compute @workgroup_size(1)
fn main() {
  let i = out[0] + 1u;
  out[0] = i;
  let named = fixed.zw;
  out[1] = named[i];
  var variable = fixed.xy;
  out[2] = variable[i];
  out[3] = pick(fixed.xz, i);
  let copy = stored;
  out[4] = copy.zw[i];
}
