// Mesa crashes on GLSL's own `min` of a `max`, if each has a constant 64-bit integer.
// flags: --wgpu-extensions --glsl-version 450 --hlsl-model 6.6
// input 1: 1 0 0 0x80000000 0xfffffff0 0xffffffff 7 1
// expect: 3 0 0xffffffff 0x7fffffff 0xfffffffb 0xffffffff 9 0
struct Numbers { plain: array<u64, 2>, with_sign: vec2<i64> }

@group(0) @binding(0) var<storage, read_write> bounded: Numbers;
@group(0) @binding(1) var<storage> given: Numbers;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 2; i++) {
    bounded.plain[i] = min(max(3lu, given.plain[i]), 0x7ffffffffffffffflu);
  }
  bounded.with_sign = clamp(given.with_sign, vec2(-5li), vec2(9li));
}
