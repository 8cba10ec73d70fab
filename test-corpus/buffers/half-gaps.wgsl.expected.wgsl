enable f16;

struct Gap {
  first: f16,
  @align(4) second: f16,
  third: f16,
}

struct Tail {
  triple: vec3h,
  last: f16,
}

override chosen: bool = true;

@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<storage> gap: Gap;
@group(0) @binding(2) var<storage> tails: array<Tail, 2>;

@compute @workgroup_size(1)
fn main() {
  out[0] = u32(gap.second);
  out[1] = u32(gap.third);
  out[2] = u32(tails[1].last);
  out[3] = u32(gap.first + 2048.0h) & 4294967293u;
  out[4] = u32(vec2h(gap.first, select(gap.first, 2.0h, chosen)).y);
}
