// flags: --glsl-version 310es
// flags: -O
// A `continue` leaves every switch around it, and takes the loop's values along.
// expect: 3 2 1 1 110

@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<storage> numbers: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var sum = 0u;
  for (var i = 0u; i < numbers[8]; i++) {
    switch i % 3 {
      case 0: { out[0]++; }
      case 1: {
        switch i / 3 {
          case 0: { sum += 100; continue; }
          default: {
            switch i {
              case 4: { out[2]++; continue; }
              default: { sum += 5; }
            }
          }
        }
        out[3]++;
      }
      default: { out[1]++; continue; }
    }
    sum += u32(i != 0) + u32(i > 3);
  }
  out[4] = sum;
}
