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
  out[0] = copy.zw[i];
  out[1] = input.numbers[vec3u(3u, 2u, 1u)[i]];
  out[2] = copy.zw[i];
  out[3] = bitcast<vec4u>(bitcast<vec4i>(copy)).wzyx.xy[i];
  out[4] = (copy.zy + 1u)[i];
}
