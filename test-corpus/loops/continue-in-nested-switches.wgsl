// `continue` passes through three switches and skips what follows each.
// expect: 1 3 7 8
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    switch i & 1 {
      case 1: {
        switch i & 2 {
          case 2: {
            switch i & 4 {
              case 4: { continue; }
              default: {}
            }
            out[0]++;
          }
          default: {}
        }
        out[1]++;
      }
      default: {}
    }
    out[2]++;
    continuing {
      out[3]++;
      i++;
      break if i == inp[8];
    }
  }
}
