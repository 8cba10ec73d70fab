// `continue` runs the update of a `for` and the test of a `while`.
// expect: 25 12
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < inp[10]; i++) {
    if i % 2 == 0 { continue; }
    out[0] += i;
  }
  var j = 0u;
  while j < inp[5] {
    j++;
    if j == 3 { continue; }
    out[1] += j;
  }
}
