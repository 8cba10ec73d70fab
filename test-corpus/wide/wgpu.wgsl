// wgpu's 64-bit numbers mean what WGSL's narrower ones do.
// flags: --wgpu-extensions --glsl-version 450 --hlsl-model 6.6
// input 1: 0x0 0x80000000 0x0 0x0 0x39a08cea 0x46293e59 65 0
// expect: 0x0 0x80000000 0x0 0x0 0x7 0x0 0x6 0x0 -- no quotient, and a shift past the width
// expect: 0xfffffc00 0x7fffffff 0x0 0x0 0x7fffffff 0x0 0x0 0x80000000 -- conversions saturate
// expect: 0x0 0x2 0x0 0xfffffd00 -- atomics
enable wgpu_f64;

struct Out { numbers: array<i64, 8>, sum: atomic<i64>, least: atomic<i64> }
struct In { lowest: i64, zero: i64, huge: f64, count: u32 }

@group(0) @binding(0) var<storage, read_write> o: Out;
@group(0) @binding(1) var<storage> i: In;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) id: u32) {
  if id == 0 {
    o.numbers = array(
      i.lowest / (i.zero - 1), i.lowest % i.zero, 7li / i.zero, 3li << i.count,
      i64(i.huge), i64(u64(-i.huge)), i64(i32(i.huge)), i64(f32(-i.huge * 0.5lf)),
    );
  }
  atomicAdd(&o.sum, 0x80000000li);
  atomicMin(&o.least, -(i64(id) << 40));
}
