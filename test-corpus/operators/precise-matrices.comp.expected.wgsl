struct Results_1 {
  result: vec2f,
}

struct Numbers_1 {
  near_one: f32,
  negated_square: f32,
}

@group(0) @binding(0) var<storage, read_write> Results: Results_1;
@group(0) @binding(1) var<storage> Numbers: Numbers_1;
var<private> opaque_zero: u32;

fn square_less(x: f32, y: f32) -> f32 {
  return bitcast<f32>(bitcast<u32>(bitcast<f32>(bitcast<u32>(bitcast<f32>(bitcast<u32>(x) | opaque_zero) * bitcast<f32>(bitcast<u32>(x) | opaque_zero)) | opaque_zero) + bitcast<f32>(bitcast<u32>(y) | opaque_zero)) | opaque_zero);
}

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) workgroup_id: vec3u, @builtin(num_workgroups) num_workgroups: vec3u) {
  opaque_zero = u32(workgroup_id.x == num_workgroups.x);
  let _1 = Numbers.near_one;
  let _2 = mat2x2f(vec2f(_1, 0.0), vec2f(0.0, _1));
  let _3 = mat2x2f(bitcast<vec2f>(bitcast<vec2u>(_2[0]) | vec2u(opaque_zero)), bitcast<vec2f>(bitcast<vec2u>(_2[1]) | vec2u(opaque_zero))) * bitcast<f32>(bitcast<u32>(Numbers.near_one) | opaque_zero);
  let _4 = mat2x2f(bitcast<vec2f>(bitcast<vec2u>(_3[0]) | vec2u(opaque_zero)), bitcast<vec2f>(bitcast<vec2u>(_3[1]) | vec2u(opaque_zero)));
  let _5 = Numbers.negated_square;
  var difference = mat2x2f(bitcast<vec2f>(bitcast<vec2u>(bitcast<vec2f>(bitcast<vec2u>(_4[0]) | vec2u(opaque_zero)) + bitcast<f32>(bitcast<u32>(_5) | opaque_zero)) | vec2u(opaque_zero)), bitcast<vec2f>(bitcast<vec2u>(bitcast<vec2f>(bitcast<vec2u>(_4[1]) | vec2u(opaque_zero)) + bitcast<f32>(bitcast<u32>(_5) | opaque_zero)) | vec2u(opaque_zero)));
  Results.result = vec2f(difference[1].y, square_less(Numbers.near_one, Numbers.negated_square));
}
