struct Cell {
  count: atomic<i32>,
  weights: array<vec2f, 3>,
}

struct Plain {
  a: vec3u,
  b: mat2x2f,
}

@group(0) @binding(0) var<storage, read_write> out: array<atomic<u32>, 2>;
var<workgroup> grid: array<array<u32, 5>, 6>;
var<workgroup> cells: array<Cell, 10>;
var<workgroup> lanes: array<u32, 8>;
var<workgroup> plain: Plain;

@compute @workgroup_size(4, 2)
fn main(@builtin(local_invocation_index) index: u32) {
  var bits = lanes[index] | plain.a.z | bitcast<u32>(plain.b[1].y);
  for (var i = 0; i < 30; i++) {
    let _1 = bits;
    let _2 = grid[i / 5][i % 5];
    bits = _1 | (_2 | u32(atomicLoad(&cells[i / 3].count)));
    bits |= bitcast<u32>(cells[i / 3].weights[i % 3].y);
  }
  atomicOr(&out[0], bits);
  atomicAdd(&out[1], 1u);
  workgroupBarrier();
  lanes[index] = 1u;
  if index == 0u {
    plain = Plain(vec3u(1u), mat2x2f(vec2f(1.0), vec2f(1.0)));
    for (var i = 0; i < 30; i++) {
      grid[i / 5][i % 5] = 1u;
      atomicStore(&cells[i / 3].count, 1);
      cells[i / 3].weights[i % 3] = vec2f(1.0);
    }
  }
}
