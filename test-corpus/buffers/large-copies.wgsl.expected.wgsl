struct Table {
  rows: array<array<vec4u, 2>, 33>,
}

@group(0) @binding(0) var<storage, read_write> out: array<u32, 3>;
@group(0) @binding(1) var<storage> table: Table;

fn pick(whole: Table, row: u32) -> u32 {
  let rows = whole.rows;
  return rows[row][1].z;
}

@compute @workgroup_size(1)
fn main(@builtin(num_workgroups) one: vec3u) {
  let copy = table;
  out[0] = copy.rows[one.x][1].y;
  out[1] = pick(copy, one.x + 1u);
  var changed = copy;
  changed.rows[4][0].z++;
  out[2] = changed.rows[4][0].z;
}
