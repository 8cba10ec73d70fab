// A counter that falls by two needs only a limit on its bound. The second loop goes on inside its test.
// expect: 3 2
@group(0) @binding(0) var<storage, read_write> out: array<i32, 2>;
@group(0) @binding(1) var<storage> n: array<i32, 8>;

@compute @workgroup_size(1)
fn main() {
  for (var i = n[7]; i > n[1]; i -= 2) { out[0]++; }

  var error = 1.0;
  loop {
    if error > 0.3 {
      error *= 0.5;
      out[1]++;
    } else {
      break;
    }
  }
}
