@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    if i == inp[6] {
      break;
    }
    switch i {
      case 0u, 3u {
        continue;
      }
      case 1u {
      }
      case 2u {
        if inp[0] == 1u {
          continue;
        }
        out[2] += 2u;
      }
      default {
        out[2] += 100u;
      }
    }
    out[0]++;
    continuing {
      out[1]++;
      i++;
    }
  }
}
