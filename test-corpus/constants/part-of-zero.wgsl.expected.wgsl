struct Pair {
  first: vec4u,
  second: f32,
}

@group(0) @binding(0) var<storage, read_write> out: array<vec2u>;

@compute @workgroup_size(1)
fn main() {
  var pair = Pair();
  out[0] = ~pair.first.zx;
  var list = array<vec4u, 2>();
  out[1] = ~list[1].zx;
}
