// Loops and switches alternate three deep, with a `continue` in every switch.
// expect: 4 2 2 1 1 2
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < inp[3]; i++) {
    switch i {
      case 0: { continue; }
      case 1: {
        for (var j = 0u; j < inp[3]; j++) {
          switch j {
            case 1: { continue; }
            default: {
              var k = 0u;
              loop {
                switch k {
                  case 0, 2: { out[0]++; }
                  default: { continue; }
                }
                out[1] += k / 2;
                continuing {
                  k++;
                  break if k == inp[4];
                }
              }
            }
          }
          out[2]++;
        }
        out[3]++;
      }
      default: { out[4]++; }
    }
    out[5]++;
  }
}
