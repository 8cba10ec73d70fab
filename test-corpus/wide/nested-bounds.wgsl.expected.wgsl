struct Numbers {
  plain: array<u64, 2>,
  with_sign: vec2<i64>,
}

@group(0) @binding(0) var<storage, read_write> bounded: Numbers;
@group(0) @binding(1) var<storage> given: Numbers;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 2; i++) {
    bounded.plain[i] = min(max(3lu, given.plain[i]), 9223372036854775807lu);
  }
  bounded.with_sign = clamp(given.with_sign, vec2<i64>(-5li), vec2<i64>(9li));
}
