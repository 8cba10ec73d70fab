@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    switch i % 2u {
      case 0u {
        continue;
      }
      default {
      }
    }
    out[0]++;
    continuing {
      i++;
      break if i == inp[5];
    }
  }
  out[1] = i;
}
