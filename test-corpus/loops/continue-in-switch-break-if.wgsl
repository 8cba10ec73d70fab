// A `continue` from a switch still tests the `break if`, on the last trip too.
// expect: 2 5
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    switch i % 2 {
      case 0: { continue; }
      default: {}
    }
    out[0]++;
    continuing {
      i++;
      break if i == inp[5];
    }
  }
  out[1] = i;
}
