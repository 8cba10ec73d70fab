// DXC would make an 8-bit mask of each switch: one has eight selectors, and the other has gaps
// and cases that fold.
// expect: 3 0 3 1 2 2 3 0
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 8>;

fn is_opaque(kind: u32) -> bool {
  switch kind {
    case 0, 2, 3, 6 { return true; }
    case 1, 4, 5, 7 { return false; }
    default { return inp[0] > 3; }
  }
}

fn same(flag: bool) -> bool { return flag; }

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) own: u32) {
  var is_solid = false;
  switch inp[own] {
    case 0, 2, 4 { is_solid = same(true); }
    case 5 { for (var i = 0; i < 2; i++) { is_solid = true; } }
    default { is_solid = inp[own] == 6; }
  }
  out[own] = u32(is_opaque(inp[own])) + 2 * u32(is_solid);
}
