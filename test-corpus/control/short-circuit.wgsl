// `&&` and `||` skip their right side; `&`, `|` and `select` evaluate everything.
// expect: 1 13 12 12 123 12
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

var<private> trace: u32;

fn note(digit: u32, result: bool) -> bool {
  trace = trace * 10 + digit;
  return result;
}

fn take() -> u32 {
  let digits = trace;
  trace = 0;
  return digits;
}

@compute @workgroup_size(1)
fn main() {
  let no = inp[0] == 1;
  _ = note(1, no) && note(2, true);
  out[0] = take();
  _ = (note(1, no) && note(2, true)) || note(3, no);
  out[1] = take();
  _ = note(1, no) & note(2, true);
  out[2] = take();
  _ = note(1, !no) | note(2, true);
  out[3] = take();
  _ = select(note(1, no), note(2, no), note(3, no));
  out[4] = take();
  _ = note(1, no) || (note(2, !no) || note(3, no));
  out[5] = take();
}
