struct Grid {
  cells: array<array<vec4f, 2>, 3>,
}

@group(0) @binding(0) var<uniform> grid: Grid;
var<private> weights: array<array<f32, 2>, 2> = array<array<f32, 2>, 2>(array<f32, 2>(1.0, 2.0), array<f32, 2>(3.0, 4.0));

fn last(rows: array<array<f32, 2>, 2>) -> array<f32, 2> {
  return rows[1];
}

@fragment
fn main(@location(0) @interpolate(flat) at: vec2u) -> @location(0) vec4f {
  var rows = array<array<f32, 2>, 2>(weights[at.x], last(weights));
  rows[at.y][0] = 5.0;
  return grid.cells[at.x][at.y] * rows[1][at.x];
}
