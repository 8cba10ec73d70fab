struct Input {
  numbers: vec4u,
  index: u32,
}

@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<storage> input: Input;

@compute @workgroup_size(1)
fn main() {
  let i = input.index;
  let copy = input.numbers;
  let _1 = copy.zw;
  out[0] = _1[i];
  out[1] = input.numbers[vec3u(3u, 2u, 1u)[i]];
  let _2 = copy.zw;
  out[2] = _2[i];
  let _3 = bitcast<vec4u>(bitcast<vec4i>(copy)).wzyx.xy;
  out[3] = _3[i];
  let _4 = copy.zy + 1u;
  out[4] = _4[i];
}
