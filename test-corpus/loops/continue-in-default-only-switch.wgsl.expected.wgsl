@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < inp[4]; i++) {
    switch i {
      default {
        if i == 1u {
          continue;
        }
        if i == 2u {
          break;
        }
        out[0]++;
      }
    }
    out[1]++;
  }
}
