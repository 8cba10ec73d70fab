@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 8>;

fn is_opaque(kind: u32) -> bool {
  switch kind {
    case 0u, 2u, 3u, 6u {
      return true;
    }
    case 1u, 4u, 5u, 7u {
      return false;
    }
    default {
      return inp[0] > 3u;
    }
  }
}

fn same(flag: bool) -> bool {
  return flag;
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) own: u32) {
  var is_solid = false;
  switch inp[own] {
    case 0u, 2u, 4u {
      is_solid = same(true);
    }
    case 5u {
      for (var i = 0; i < 2; i++) {
        is_solid = true;
      }
    }
    default {
      is_solid = inp[own] == 6u;
    }
  }
  out[own] = u32(is_opaque(inp[own])) + 2u * u32(is_solid);
}
