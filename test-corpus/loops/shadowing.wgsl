// The header, the body and the continuing block each have a scope of their own.
// expect: 33 100 21 6
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  let i = inp[10] * 10;
  for (var i = 0u; i < inp[3]; i++) {
    let i = i + 10;
    out[0] += i;
  }
  out[1] = i;

  var n = 0u;
  let step = inp[1];
  loop {
    n += step;
    let step = step * 7;
    continuing {
      out[2] += step;
      let step = inp[2];
      out[3] += step;
      let n = n * step;
      break if n == 6;
    }
  }
}
