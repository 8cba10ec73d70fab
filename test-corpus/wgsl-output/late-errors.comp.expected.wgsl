struct Results_1 {
  values: array<f32, 2>,
  is_nan: u32,
  clamped: f32,
}

@group(0) @binding(0) var<storage, read_write> Results: Results_1;
var<private> extremes: vec2f;

@compute @workgroup_size(1)
fn main() {
  let _1 = 2139095040u;
  let _2 = 4286578688u;
  extremes = vec2f(bitcast<f32>(_1), bitcast<f32>(_2));
  Results.values = array<f32, 2>(extremes.x, extremes.y);
  Results.is_nan = u32((bitcast<u32>(bitcast<f32>(2143289344u + Results.is_nan)) & 2147483647u) > 2139095040u);
  let _3 = 2.0;
  Results.clamped = clamp(Results.clamped, _3, 1.0);
}
