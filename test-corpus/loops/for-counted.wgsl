// Counted loops that provably end need no guard, and their indices no check.
// expect: 0 1 4 9 30 20 63
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 4; i++) {
    out[i] = i * i;
  }
  for (var i = 10; i > 0; i -= 2) {
    out[4] += u32(i);
  }
  for (var i = inp[2]; i < inp[7]; i++) {
    out[5] += i;
  }
  for (var bit = 1u; bit <= 32; bit <<= 1) {
    out[6] |= bit;
  }
}
