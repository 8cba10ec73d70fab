@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = array<u32, 2>(inp[1], inp[3])[inp[1]]; i < 5u; i++) {
    out[0] += i + 1u;
  }
  out[0]++;
  var j = 0u;
  for (; j < array<u32, 2>(inp[7], inp[2])[inp[0]]; j++) {
  }
  out[1] = j;
  for (var k = 0u; k < 6u; k += array<u32, 3>(inp[1], inp[2], inp[3])[min(k, 2u)]) {
    out[2]++;
  }
}
