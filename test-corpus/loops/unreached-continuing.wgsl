// A continuing block that nothing reaches copies a struct in a buffer that becomes an array of words.
// expect: 7 0

enable f16;

struct Inner { half: array<f16, 1>, weight: f32 }
struct Outer { turn: mat2x2<f16>, inner: Inner }

@group(0) @binding(0) var<storage, read_write> result: array<u32>;
@group(0) @binding(1) var<storage, read_write> items: array<Outer, 2>;

@compute @workgroup_size(1)
fn main() {
  loop {
    result[0] = 7;
    break;
    continuing {
      items[result[1]].inner = Inner();
      result[1] = 9;
    }
  }
}
