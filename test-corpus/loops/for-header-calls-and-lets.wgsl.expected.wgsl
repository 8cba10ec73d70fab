@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;
var<private> cursor: u32;

fn log_(word: u32) -> u32 {
  out[cursor] = word;
  cursor++;
  return word;
}

@compute @workgroup_size(1)
fn main() {
  for (log_(1u); cursor < inp[4]; log_(2u)) {
  }
  for (let limit = inp[6]; cursor < limit; log_(3u)) {
    out[6] += limit;
  }
}
