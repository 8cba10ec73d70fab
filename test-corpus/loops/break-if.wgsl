// `break if` sees stores made in the continuing block, while a `let` keeps its earlier value.
// expect: 12 5 1
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var total = 0u;
  loop {
    continuing {
      total += inp[3];
      break if total > 10;
    }
  }
  out[0] = total;

  var i = 0u;
  loop {
    let was_last = i == inp[4];
    continuing {
      i++;
      break if was_last;
    }
  }
  out[1] = i;

  loop {
    out[2]++;
    continuing { break if true; }
  }
}
