@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn factors(product: u32) -> u32 {
  for (var a = 3u; a < 6u; a++) {
    for (var b = a; b < 6u; b++) {
      if a * b == product {
        return a * 10u + b;
      }
    }
  }
  return 99u;
}

fn only_returns() -> u32 {
  for (var i = 0u; ; i += inp[1]) {
    switch i {
      case 3u {
        return i;
      }
      default {
      }
    }
  }
}

@compute @workgroup_size(1)
fn main() {
  out[0] = factors(inp[12]);
  out[1] = factors(inp[13]);
  out[2] = only_returns();
  for (; ; out[3]++) {
    if out[3] == inp[2] {
      return;
    }
  }
}
