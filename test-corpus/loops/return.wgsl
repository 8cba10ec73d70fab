// `return` leaves every loop and switch around it, and skips their continuing blocks.
// expect: 34 99 3 2
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn factors(product: u32) -> u32 {
  for (var a = 3u; a < 6; a++) {
    for (var b = a; b < 6; b++) {
      if a * b == product { return a * 10 + b; }
    }
  }
  return 99;
}

fn only_returns() -> u32 {
  var i = 0u;
  loop {
    switch i {
      case 3: { return i; }
      default: {}
    }
    continuing { i += inp[1]; }
  }
}

@compute @workgroup_size(1)
fn main() {
  out[0] = factors(inp[12]);
  out[1] = factors(inp[13]);
  out[2] = only_returns();
  loop {
    if out[3] == inp[2] { return; }
    continuing { out[3]++; }
  }
}
