@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 4u; i++) {
    out[i] = i * i;
  }
  for (var i = 10; i > 0; i -= 2) {
    out[4] += u32(i);
  }
  for (var i = inp[2]; i < inp[7]; i++) {
    out[5] += i;
  }
  for (var bit = 1u; bit <= 32u; bit <<= 1u) {
    out[6] |= bit;
  }
}
