@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    if i == inp[1] {
      continue;
    }
    out[0]++;
    continuing {
      switch i {
        case 0u {
          out[1]++;
        }
        default {
          if i > 5u {
            break;
          }
          out[1] += 10u;
        }
      }
      for (var j = 0u; ; j++) {
        if j == 1u {
          continue;
        }
        if j == inp[4] {
          break;
        }
        out[2]++;
      }
      i++;
      break if i == inp[3];
    }
  }
}
