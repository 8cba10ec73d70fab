// In a switch, `continue` goes to the loop's continuing block and `break` only leaves the switch.
// expect: 4 6 202
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    if i == inp[6] { break; }
    switch i {
      case 0, 3: { continue; }
      case 1: { break; }
      case 2: {
        if inp[0] == 1 { continue; }
        out[2] += 2;
      }
      default: { out[2] += 100; }
    }
    out[0]++;
    continuing {
      out[1]++;
      i++;
    }
  }
}
