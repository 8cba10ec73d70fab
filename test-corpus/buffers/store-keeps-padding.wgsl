// A store writes the members and nothing between them.
// input 0: 9 9 9 9  9 9 9 9  9 9 9 9  9 9 9 9  9 9 9 9  9 9 9 9
// expect:  1 9 9 9  2 3 4 9  5 6 7 9  1.0 2.0 3.0 9  4.0 5.0 6.0 9  8 9 9 9

struct Holed { a: u32, points: array<vec3u, 2>, m: mat2x3f, @size(16) b: u32 }

@group(0) @binding(0) var<storage, read_write> out: Holed;

@compute @workgroup_size(1)
fn main() {
  out = Holed(1, array(vec3u(2, 3, 4), vec3u(5, 6, 7)), mat2x3f(1, 2, 3, 4, 5, 6), 8);
}
