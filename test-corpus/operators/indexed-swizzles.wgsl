// A run-time index selects from the swizzle, and not from the vector beneath it.
// input 1: 10 20 30 40 1 0 0 0
// expect: 40 30 40 30 21
struct Input { numbers: vec4u, index: u32 }
@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<storage> input: Input;

@compute @workgroup_size(1) fn main() {
  let i = input.index;
  let copy = input.numbers;
  out[0] = copy.zw[i];
  out[1] = input.numbers.wzy[i];
  out[2] = vec2u(copy.zw)[i];
  out[3] = bitcast<vec4u>(bitcast<vec4i>(copy)).wzyx.xy[i];
  out[4] = (copy.zy + 1)[i];
}
