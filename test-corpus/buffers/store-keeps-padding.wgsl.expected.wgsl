struct Holed {
  a: u32,
  points: array<vec3u, 2>,
  m: mat2x3f,
  b: u32,
}

const TABLE = Holed(1u, array<vec3u, 2>(vec3u(2u, 3u, 4u), vec3u(5u, 6u, 7u)), mat2x3f(vec3f(1.0, 2.0, 3.0), vec3f(4.0, 5.0, 6.0)), 8u);

@group(0) @binding(0) var<storage, read_write> out: Holed;

@compute @workgroup_size(1)
fn main() {
  out = TABLE;
}
