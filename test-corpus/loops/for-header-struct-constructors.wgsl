// A struct is constructed in each part of the header.
// expect: 9 4 13
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

struct Pair {
  low: u32,
  high: u32,
}

fn is_ordered(pair: Pair) -> bool {
  return pair.low < pair.high;
}

@compute @workgroup_size(1)
fn main() {
  for (var range = Pair(inp[2], inp[5]); range.low < range.high; range.low++) {
    out[0] += range.low;
  }
  for (var i = 0u; is_ordered(Pair(i, inp[4])); i++) {
    out[1]++;
  }
  for (var fib = Pair(0, 1); fib.high < inp[15]; fib = Pair(fib.high, fib.low + fib.high)) {
    out[2] = fib.high;
  }
}
