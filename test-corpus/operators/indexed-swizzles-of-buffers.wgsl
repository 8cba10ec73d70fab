// A run-time index selects from a swizzle that reaches it through a copy, a variable or a call.
// input 1: 10 20 30 40
// input 2: 50 60 70 80
// expect: 1 40 20 30 80
@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<uniform> fixed: vec4u;
@group(0) @binding(2) var<storage> stored: vec4u;

fn pick(pair: vec2u, i: u32) -> u32 { return pair[i]; }

@compute @workgroup_size(1) fn main() {
  let i = out[0] + 1;
  out[0] = i;
  let named = fixed.zw;
  out[1] = named[i];
  var variable = fixed.wyx.zy;
  out[2] = variable[i];
  out[3] = pick(fixed.xz, i);
  let copy = stored;
  out[4] = copy.zw[i];
}
