enable f16;

struct Inner {
  half: array<f16, 1>,
  weight: f32,
}

struct Outer {
  turn: mat2x2h,
  inner: Inner,
}

@group(0) @binding(0) var<storage, read_write> result: array<u32>;
@group(0) @binding(1) var<storage, read_write> items: array<Outer, 2>;

@compute @workgroup_size(1)
fn main() {
  _ = &items;
  loop {
    result[0] = 7u;
    break;
  }
}
