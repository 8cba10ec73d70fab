struct Numbers {
  at: array<f32>,
}

@group(0) @binding(0) var<storage, read_write> numbers: Numbers;
var<private> opaque_zero: u32;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) workgroup_id: vec3u, @builtin(num_workgroups) num_workgroups: vec3u) {
  opaque_zero = u32(workgroup_id.x == num_workgroups.x);
  let _1 = numbers.at[0];
  let _2 = numbers.at[1];
  let _3 = numbers.at[2];
  var _4 = bitcast<f32>(bitcast<u32>(bitcast<f32>(bitcast<u32>(_1) | opaque_zero) + bitcast<f32>(bitcast<u32>(_2) | opaque_zero)) | opaque_zero);
  numbers.at[3] = bitcast<f32>(bitcast<u32>(bitcast<f32>(bitcast<u32>(_4) | opaque_zero) - bitcast<f32>(bitcast<u32>(_1) | opaque_zero)) | opaque_zero);
  let _5 = vec2f(_1);
  let _6 = bitcast<vec2f>(bitcast<vec2u>(bitcast<vec2f>(bitcast<vec2u>(bitcast<vec2f>(bitcast<vec2u>(_5) | vec2u(opaque_zero)) + bitcast<vec2f>(bitcast<vec2u>(vec2f(_2, _3)) | vec2u(opaque_zero))) | vec2u(opaque_zero)) - bitcast<vec2f>(bitcast<vec2u>(_5) | vec2u(opaque_zero))) | vec2u(opaque_zero));
  numbers.at[4] = _6.x;
  numbers.at[5] = _6.y;
}
