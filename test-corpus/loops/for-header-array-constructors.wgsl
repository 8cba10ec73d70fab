// An array is constructed in each part of the header.
// expect: 10 7 3
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = array(inp[1], inp[3])[inp[1]]; i < 5; i++) {
    out[0] += i + 1;
  }
  out[0]++;
  var j = 0u;
  for (; j < array(inp[7], inp[2])[inp[0]]; j++) {}
  out[1] = j;
  for (var k = 0u; k < 6; k += array(inp[1], inp[2], inp[3])[min(k, 2)]) {
    out[2]++;
  }
}
