@group(0) @binding(0) var<storage, read_write> out: array<u32>;
var<workgroup> big: array<u32, 1000>;
var<workgroup> flag: bool;

@compute @workgroup_size(1)
fn main() {
  out[0] = big[999];
  out[1] = u32(flag);
}
