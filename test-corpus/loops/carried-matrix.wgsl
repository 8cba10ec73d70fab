// With -O the matrix is a value that the loop carries, and DXC takes no comma beside one.
// flags: -O
// input: 1.0 2.0 3.0 4.0  3 0
// expect: 4.0 8.0 12.0 16.0  3
struct Data { step: mat2x2f, count: u32 }
@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1) fn main() {
  let step = data.step;
  let count = data.count;
  var sum = step;
  for (var i = 0u; i < count; i++) {
    sum += step;
  }
  data.step = sum;
}
