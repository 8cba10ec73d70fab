struct Pair {
  first: u32,
  second: u32,
}

@group(0) @binding(0) var<storage, read_write> result: array<u32, 4>;
var<private> passed: Pair = Pair(1u, 2u);
var<private> kept: Pair = Pair(4u, 5u);
var<workgroup> common_pair: Pair;

fn raise(pair: ptr<private, Pair>) {
  (*pair).second++;
}

@compute @workgroup_size(1)
fn main() {
  raise(&passed);
  kept = kept;
  common_pair = common_pair;
  result[0] = passed.first;
  result[1] = passed.second;
  result[2] = kept.second;
  result[3] = common_pair.first;
}
