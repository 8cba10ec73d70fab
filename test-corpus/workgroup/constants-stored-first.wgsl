// DXC turns stores of constants ahead of any branch into initial values, which drivers ignore.
// input 1: 1
// expect: 0 6 0

struct Pair { halves: array<u32, 2> }

@group(0) @binding(0) var<storage, read_write> out: array<u32, 3>;
@group(0) @binding(1) var<storage> one: u32;
var<workgroup> zeroed: vec2u;
var<workgroup> pair: Pair;

@compute @workgroup_size(1)
fn main() {
  pair.halves = array(5, 6);
  out = array(zeroed[one], pair.halves[one], zeroed.x);
}
