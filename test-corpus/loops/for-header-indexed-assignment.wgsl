// The target of an assignment in the header is evaluated once each time, and ahead of its value.
// expect: 2 4 0 8 3 3
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

var<private> calls: u32;

fn next() -> u32 {
  calls++;
  return calls;
}

@compute @workgroup_size(1)
fn main() {
  var a: array<u32, 4>;
  var m: mat2x2f;
  var v: vec3u;
  for (a[inp[0]] = inp[2]; calls < 4; a[next()] += 2 * next()) {}
  for (var i = 0u; i < 4; i++) {
    out[i] = a[i];
  }
  for (m[inp[1]][inp[0]] = 1; m[1].x < 3; m[inp[1]][inp[0]] += 1) {}
  out[4] = u32(m[1].x);
  for (v[inp[2]] = 0; v[inp[2]] < inp[3]; v[inp[2]]++) {}
  out[5] = v.z;
}
