// Each part of the header may be left out.
// expect: 3 6 4 2
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  for (; i < inp[3]; i++) {}
  out[0] = i;
  for (var j = 0u; ; j += 2) {
    if j > inp[5] {
      out[1] = j;
      break;
    }
  }
  for (var k = 0u; k < inp[4]; ) {
    k++;
    out[2] = k;
  }
  for (;;) {
    out[3]++;
    if out[3] == inp[2] { break; }
  }
}
