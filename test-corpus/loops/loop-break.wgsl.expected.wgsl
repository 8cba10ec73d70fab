@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var sum = 0u;
  var i = 0u;
  loop {
    sum += i;
    i++;
    if i == inp[5] {
      break;
    }
    out[1] = i + 1u;
  }
  out[0] = sum;
}
