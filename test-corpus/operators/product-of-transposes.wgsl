// Mesa crashes on this product in SPIR-V.
// input 1: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0
// expect: 2.0 6.0 8.0 16.0
enable f16;

@group(0) @binding(0) var<storage, read_write> out: vec4f;
@group(0) @binding(1) var<storage> given: mat2x4f;

@compute @workgroup_size(1)
fn main() {
  let twice = mat4x4h(2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2) * f16(given[0].x);
  let product = transpose(mat2x4h(given)) * transpose(twice);
  out = vec4f(vec4(product[0].x, product[2].x, product[3]));
}
