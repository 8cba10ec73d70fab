@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;
var<private> calls: u32;

fn next() -> u32 {
  calls++;
  return calls;
}

@compute @workgroup_size(1)
fn main() {
  var a = array<u32, 4>();
  var m = mat2x2f();
  var v = vec3u();
  for (a[inp[0]] = inp[2]; calls < 4u;) {
    let _1 = next();
    let _2 = a[_1];
    a[_1] = _2 + 2u * next();
  }
  for (var i = 0u; i < 4u; i++) {
    out[i] = a[i];
  }
  for (m[inp[1]][inp[0]] = 1.0; m[1].x < 3.0;) {
    let _3 = inp[1];
    let _4 = inp[0];
    m[_3][_4] += 1.0;
  }
  out[4] = u32(m[1].x);
  for (v[inp[2]] = 0u; v[inp[2]] < inp[3];) {
    let _5 = inp[2];
    v[_5]++;
  }
  out[5] = v.z;
}
