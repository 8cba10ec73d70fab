struct Results_1 {
  results: array<u32>,
}

@id(9) override local_size_x: u32 = 1u;

@group(0) @binding(0) var<storage, read_write> Results: Results_1;
var<private> SHIFTED: f32;

fn main_1() {
  var items = array<i32, 11>();
  for (var i = 0; i < 11; i++) {
    items[i] = i;
  }
  Results.results[0] = 11u;
  Results.results[1] = vec3u(local_size_x, 1u, 1u).x;
  let _1 = false;
  var _2: u32;
  if _1 {
    let _3 = 1.0;
    let _4 = 0.0;
    _2 = u32(_3 / _4);
  } else {
    _2 = 4u;
  }
  Results.results[2] = _2;
  Results.results[3] = bitcast<u32>(SHIFTED);
  Results.results[4] = u32(items[10]);
}

@compute @workgroup_size(local_size_x)
fn main() {
  SHIFTED = 7.0;
  main_1();
}
