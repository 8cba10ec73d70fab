struct VertexOutput {
  @location(6) @interpolate(flat) id: i32,
  @location(0) grid: vec2f,
  @location(1) grid_1: vec2f,
  @location(2) grid_2: vec2f,
  @location(3) grid_3: vec2f,
  @location(4) shades: f32,
  @location(5) shades_1: f32,
  @builtin(position) gl_Position: vec4f,
}

var<private> gl_InstanceIndex: i32;
var<private> grid: array<mat2x2f, 2>;
var<private> shades: array<f32, 2>;
var<private> gl_VertexIndex: i32;

@vertex
fn main(@builtin(instance_index) gl_InstanceIndex_1: u32, @location(0) basis: vec2f, @location(1) basis_1: vec2f, @location(2) offsets: vec2f, @location(3) offsets_1: vec2f, @builtin(vertex_index) gl_VertexIndex_1: u32) -> VertexOutput {
  var output: VertexOutput;
  gl_InstanceIndex = bitcast<i32>(gl_InstanceIndex_1);
  gl_VertexIndex = bitcast<i32>(gl_VertexIndex_1);
  output.id = gl_InstanceIndex;
  grid[output.id] = mat2x2f(basis, basis_1);
  shades[output.id] = 1.0;
  output.gl_Position = vec4f(array<vec2f, 2>(offsets, offsets_1)[gl_VertexIndex], 0.0, 1.0);
  output.grid = grid[0][0];
  output.grid_1 = grid[0][1];
  output.grid_2 = grid[1][0];
  output.grid_3 = grid[1][1];
  output.shades = shades[0];
  output.shades_1 = shades[1];
  output.gl_Position.y = -output.gl_Position.y;
  return output;
}
