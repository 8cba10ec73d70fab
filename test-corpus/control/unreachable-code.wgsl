// Statements after an exit are checked but never run.
// expect: 2 1
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn pick(first: bool) -> u32 {
  if first { return 1; } else { return 2; }
  out[2] = 7;
}

@compute @workgroup_size(1)
fn main() {
  out[0] = pick(inp[0] == 1);
  {
    out[1] = 1;
    return;
  }
  out[1] = 2;
}
