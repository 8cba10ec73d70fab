@group(0) @binding(0) var<storage, read_write> out: array<u32, 6>;
@group(0) @binding(1) var<storage> inp: array<u32, 8>;

fn is_solid(kind: i32) -> bool {
  switch kind {
    case -1, 1, 2, 4 {
      return true;
    }
    default {
      return inp[0] > 3u;
    }
  }
}

@compute @workgroup_size(6)
fn main(@builtin(local_invocation_index) own: u32) {
  out[own] = u32(is_solid(i32(inp[own]) - 1));
}
