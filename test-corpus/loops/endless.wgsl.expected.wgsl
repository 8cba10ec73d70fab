@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  switch inp[0] {
    case 1u {
      while true {
      }
    }
    case 2u {
      for (var i = 0u; i <= 4294967295u; i++) {
        out[1] = i;
      }
    }
    case 3u {
      for (var i = 1u; i != 0u; i += 2u) {
        out[2] = i;
      }
    }
    case 4u {
      for (var i = 0; i < 10; i++) {
        i--;
      }
    }
    case 5u {
      loop {
        if inp[0] == 0u {
          break;
        }
      }
    }
    default {
      out[0] = 1u;
    }
  }
}
