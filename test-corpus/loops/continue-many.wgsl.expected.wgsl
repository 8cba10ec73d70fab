@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    if i == inp[8] {
      break;
    }
    let before = i;
    if i % 2u == 1u {
      out[0]++;
      continue;
    }
    if i < 4u {
      if i == 0u {
        out[1]++;
        continue;
      } else {
        out[2]++;
        continue;
      }
    }
    out[3]++;
    continuing {
      out[4]++;
      out[5] += before;
      i++;
    }
  }
}
