@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;
var<private> trace: u32;

fn note(digit: u32, result: bool) -> bool {
  trace = trace * 10u + digit;
  return result;
}

fn take() -> u32 {
  let digits = trace;
  trace = 0u;
  return digits;
}

@compute @workgroup_size(1)
fn main() {
  let no = inp[0] == 1u;
  let _1 = note(1u, no) && note(2u, true);
  out[0] = take();
  let _2 = (note(1u, no) && note(2u, true)) || note(3u, no);
  out[1] = take();
  note(1u, no);
  note(2u, true);
  out[2] = take();
  note(1u, !no);
  note(2u, true);
  out[3] = take();
  note(1u, no);
  note(2u, no);
  note(3u, no);
  out[4] = take();
  let _3 = note(1u, no) || note(2u, !no) || note(3u, no);
  out[5] = take();
}
