@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn pick(first: bool) -> u32 {
  if first {
    return 1u;
  } else {
    return 2u;
  }
}

@compute @workgroup_size(1)
fn main() {
  out[0] = pick(inp[0] == 1u);
  out[1] = 1u;
}
