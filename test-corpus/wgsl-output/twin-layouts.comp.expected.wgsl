struct Strided {
  @size(16) value: f32,
}

struct Results_1 {
  padding_: u32,
  @align(16) wide: array<Strided, 2>,
  rows: mat2x3f,
  picked: vec2f,
  @align(16) copied: array<Strided, 2>,
}

@group(0) @binding(0) var<storage, read_write> Results: Results_1;

@compute @workgroup_size(1)
fn main(@builtin(num_workgroups) gl_NumWorkGroups: vec3u) {
  var one = gl_NumWorkGroups.x;
  Results.wide[0].value = 1.0;
  Results.wide[1].value = 2.0;
  Results.rows[0].x = 1.0;
  Results.rows[1].x = 2.0;
  Results.rows[0].y = 3.0;
  Results.rows[1].y = 4.0;
  Results.rows[0].z = 5.0;
  Results.rows[1].z = 6.0;
  let _1 = one + 1u;
  Results.rows[0][_1] = 7.0;
  Results.rows[1][_1] = 8.0;
  Results.rows[one][one] = 9.0;
  Results.picked = vec2f(Results.rows[one].x, Results.rows[1][one]);
  let _2 = array<f32, 2>(Results.wide[0].value, Results.wide[1].value);
  Results.copied[0].value = _2[0];
  Results.copied[1].value = _2[1];
}
