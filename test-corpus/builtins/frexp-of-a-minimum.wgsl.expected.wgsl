@group(0) @binding(0) var<storage, read_write> word: i32;

@compute @workgroup_size(1)
fn main() {
  word = frexp(min(0.0, bitcast<f32>(word))).exp;
}
