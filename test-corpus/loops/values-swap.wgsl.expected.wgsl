@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var a = inp[1];
  var b = inp[2];
  var c = inp[3];
  for (var i = 0u; i < inp[5]; i++) {
    let first = a;
    a = b;
    b = c;
    c = first;
  }
  out[0] = a;
  out[1] = b;
  out[2] = c;
  var x = 6u * inp[8];
  var y = 2u * inp[9];
  while y != 0u {
    let rest = x % y;
    x = y;
    y = rest;
  }
  out[3] = x;
}
