@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < inp[3]; i++) {
    out[3]++;
    if i == 1u {
      continue;
    }
    var j = 0u;
    while true {
      if j == inp[2] {
        break;
      }
      j++;
      var k = 0u;
      loop {
        if k == 1u {
          continue;
        }
        out[0]++;
        continuing {
          k++;
          break if k == inp[3];
        }
      }
      out[1]++;
    }
    out[2]++;
  }
}
