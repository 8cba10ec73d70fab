@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 2>;
@group(0) @binding(1) var<uniform> bones: array<mat2x4f, 1>;

@compute @workgroup_size(1)
fn main() {
  let copy = bones;
  out[0] = copy[0][1];
  out[1] = copy[0][0];
}
