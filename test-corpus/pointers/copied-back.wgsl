// DXC loses the initial values of a private struct that is copied back into, and never finishes with
// a global that is assigned to itself.
// expect: 1 3 5 0
struct Pair { first: u32, second: u32 }

@group(0) @binding(0) var<storage, read_write> result: array<u32, 4>;
var<private> passed = Pair(1, 2);
var<private> kept = Pair(4, 5);
var<workgroup> common_pair: Pair;

fn raise(pair: ptr<private, Pair>) {
  pair.second++;
}

@compute @workgroup_size(1) fn main() {
  raise(&passed);
  kept = kept;
  common_pair = common_pair;
  result[0] = passed.first;
  result[1] = passed.second;
  result[2] = kept.second;
  result[3] = common_pair.first;
}
