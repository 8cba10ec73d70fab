@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  for (; i < inp[3]; i++) {
  }
  out[0] = i;
  for (var j = 0u; ; j += 2u) {
    if j > inp[5] {
      out[1] = j;
      break;
    }
  }
  var k = 0u;
  while k < inp[4] {
    k++;
    out[2] = k;
  }
  loop {
    out[3]++;
    if out[3] == inp[2] {
      break;
    }
  }
}
