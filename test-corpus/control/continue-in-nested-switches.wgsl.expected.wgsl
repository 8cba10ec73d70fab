@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<storage> numbers: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var sum = 0u;
  for (var i = 0u; i < numbers[8]; i++) {
    switch i % 3u {
      case 0u {
        out[0]++;
      }
      case 1u {
        switch i / 3u {
          case 0u {
            sum += 100u;
            continue;
          }
          default {
            switch i {
              case 4u {
                out[2]++;
                continue;
              }
              default {
                sum += 5u;
              }
            }
          }
        }
        out[3]++;
      }
      default {
        out[1]++;
        continue;
      }
    }
    sum += u32(i != 0u) + u32(i > 3u);
  }
  out[4] = sum;
}
