struct Results {
  later: vec4u,
  earlier: vec4u,
}

@group(0) @binding(0) var<storage, read_write> results: Results;

@compute @workgroup_size(1)
fn main() {
  var _1 = results.later;
  _1.x = 1u;
  _1.y = 2u;
  _1.z = 4u;
  _1.w = 1u;
  var _2 = _1;
  _2.z = 3u;
  _2.w = 4u;
  results.later = _2;
  results.earlier = _1;
}
