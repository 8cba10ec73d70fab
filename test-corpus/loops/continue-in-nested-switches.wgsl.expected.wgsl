@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    switch i & 1u {
      case 1u {
        switch i & 2u {
          case 2u {
            switch i & 4u {
              case 4u {
                continue;
              }
              default {
              }
            }
            out[0]++;
          }
          default {
          }
        }
        out[1]++;
      }
      default {
      }
    }
    out[2]++;
    continuing {
      out[3]++;
      i++;
      break if i == inp[8];
    }
  }
}
