@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  let i = inp[10] * 10u;
  for (var i_1 = 0u; i_1 < inp[3]; i_1++) {
    let i_2 = i_1 + 10u;
    out[0] += i_2;
  }
  out[1] = i;
  var n = 0u;
  let step_ = inp[1];
  loop {
    n += step_;
    let step_1 = step_ * 7u;
    out[2] += step_1;
    let step_2 = inp[2];
    out[3] += step_2;
    let n_1 = n * step_2;
    if n_1 == 6u {
      break;
    }
  }
}
