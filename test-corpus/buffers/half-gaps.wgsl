// Members that start two bytes after a gap, or right behind three halves. The input holds 1 to 16.
// input 1: 0x40003c00 0x44004200 0x46004500 0x48004700 0x49004880 0x4a004980 0x4b004a80 0x4c004b80
// input 2: 0x40003c00 0x44004200 0x46004500 0x48004700
// expect: 3 4 8 2048 2
enable f16;

struct Gap { first: f16, @align(4) second: f16, third: f16 }
struct Tail { triple: vec3h, last: f16 }

@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<storage> gap: Gap;
@group(0) @binding(2) var<storage> tails: array<Tail, 2>;
override chosen = true;

@compute @workgroup_size(1)
fn main() {
  out[0] = u32(gap.second);
  out[1] = u32(gap.third);
  out[2] = u32(tails[1].last);
  // The sum lies between two halves, and either is 2048 once its last bit is cleared.
  out[3] = u32(gap.first + 2048) & ~2u;
  out[4] = u32(vec2(gap.first, select(gap.first, 2h, chosen)).y);
}
