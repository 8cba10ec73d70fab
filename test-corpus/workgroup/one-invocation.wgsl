// flags: --overrides length=1000
// A workgroup of one needs neither an index nor a barrier.
// expect: 0 0

override length: u32;

@group(0) @binding(0) var<storage, read_write> out: array<u32>;
var<workgroup> big: array<u32, length>;
var<workgroup> flag: bool;

@compute @workgroup_size(1)
fn main() {
  out[0] = big[length - 1];
  out[1] = u32(flag);
}
