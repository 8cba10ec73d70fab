// Mesa takes the float's exponent for this, which is too high at negative powers of two.
// expect: -1 0 1 2
@group(0) @binding(0) var<storage, read_write> out: vec4i;
@group(0) @binding(1) var<storage> inp: array<u32, 8>;

@compute @workgroup_size(1)
fn main() {
  out = firstLeadingBit(vec4i(-vec4f(vec4(inp[1], inp[2], inp[4], inp[5]))));
}
