enable wgpu_f64;

struct Out {
  numbers: array<i64, 8>,
  sum: atomic<i64>,
  least: atomic<i64>,
}

struct In {
  lowest: i64,
  zero: i64,
  huge: f64,
  count: u32,
}

@group(0) @binding(0) var<storage, read_write> o: Out;
@group(0) @binding(1) var<storage> i: In;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) id: u32) {
  if id == 0u {
    o.numbers = array<i64, 8>(i.lowest / (i.zero - 1li), i.lowest % i.zero, 7li / i.zero, 3li << i.count, i64(i.huge), i64(u64(-i.huge)), i64(i32(i.huge)), i64(f32(-i.huge * 0.5lf)));
  }
  atomicAdd(&o.sum, 2147483648li);
  atomicMin(&o.least, -(i64(id) << 40u));
}
