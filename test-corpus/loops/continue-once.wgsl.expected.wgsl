@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < inp[10]; i++) {
    if i % 2u == 0u {
      continue;
    }
    out[0] += i;
  }
  var j = 0u;
  while j < inp[5] {
    j++;
    if j == 3u {
      continue;
    }
    out[1] += j;
  }
}
