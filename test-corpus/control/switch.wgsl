// The default may stand anywhere and share a clause, and no clause falls into the next.
// expect: 1 2 2 3 0 2 4
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

const THREE = 3;

fn classify(value: i32) -> u32 {
  var kind = 0u;
  switch value {
    case -1: { kind += 1; }
    case 0, default, 1: { kind += 2; }
    case THREE - 1: { return 3; }
    case THREE: {}
    case -2147483648: { kind += 4; }
  }
  return kind;
}

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 6; i++) {
    out[i] = classify(i32(inp[i]) - 1);
  }
  out[6] = classify(i32(inp[1] << 31));
}
