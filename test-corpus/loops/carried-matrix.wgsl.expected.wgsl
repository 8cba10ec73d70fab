struct Data {
  step: mat2x2f,
  count: u32,
}

@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  let step_ = data.step;
  let count = data.count;
  var sum = step_;
  for (var i = 0u; i < count; i++) {
    sum += step_;
  }
  data.step = sum;
}
