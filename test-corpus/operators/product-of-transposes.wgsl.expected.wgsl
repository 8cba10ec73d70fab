enable f16;

@group(0) @binding(0) var<storage, read_write> out: vec4f;
@group(0) @binding(1) var<storage> given: mat2x4f;

@compute @workgroup_size(1)
fn main() {
  let twice = mat4x4h(vec4h(2.0h, 0.0h, 0.0h, 0.0h), vec4h(0.0h, 2.0h, 0.0h, 0.0h), vec4h(0.0h, 0.0h, 2.0h, 0.0h), vec4h(0.0h, 0.0h, 0.0h, 2.0h)) * f16(given[0].x);
  let product = transpose(mat2x4h(given)) * transpose(twice);
  out = vec4f(vec4h(product[0].x, product[2].x, product[3]));
}
