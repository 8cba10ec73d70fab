struct Pair {
  a: u32,
  b: i32,
}

struct Tight {
  words: array<u32, 7>,
  pair: Pair,
  halves: array<vec2u, 20>,
}

@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> tight: Tight;

@compute @workgroup_size(1)
fn main() {
  out[0] = tight.words[5];
  out[1] = tight.words[tight.words[3]] * 3u;
  let pair = tight.pair;
  out[2] = pair.a;
  out[3] = u32(pair.b);
  out[4] = tight.halves[tight.words[1]].y;
  let whole = tight;
  out[5] = whole.halves[19].y;
}
