// If the copy's matrices had another order than the buffer's, DXC would read past the buffer's end.
// input 1: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0
// expect: 5.0 6.0 7.0 8.0 1.0 2.0 3.0 4.0

@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 2>;
@group(0) @binding(1) var<uniform> bones: array<mat2x4f, 1>;

@compute @workgroup_size(1)
fn main() {
  let copy = bones;
  out[0] = copy[0][1];
  out[1] = copy[0][0];
}
