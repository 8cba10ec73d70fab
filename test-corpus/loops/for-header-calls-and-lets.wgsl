// The header may declare a `let`, call functions and discard values.
// expect: 1 2 2 2 3 3 12
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

var<private> cursor: u32;

fn log(word: u32) -> u32 {
  out[cursor] = word;
  cursor++;
  return word;
}

@compute @workgroup_size(1)
fn main() {
  for (log(1); cursor < inp[4]; log(2)) {}
  for (let limit = inp[6]; cursor < limit; _ = log(3)) {
    out[6] += limit;
  }
}
