@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var n = inp[6];
  while n != 1u {
    if n % 2u == 0u {
      n /= 2u;
    } else {
      n = 3u * n + 1u;
    }
    out[0]++;
  }
  while inp[0] > 0u {
    out[1] = 99u;
  }
}
