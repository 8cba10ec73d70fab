struct VertexOutput {
  @location(0) @interpolate(flat) layer: i32,
  @builtin(position) gl_Position: vec4f,
}

@group(0) @binding(0) var<uniform> Grid: array<vec4u, 1>;

@vertex
fn main(@location(0) cell: vec2u) -> VertexOutput {
  var output: VertexOutput;
  output.layer = ((((i32(Grid[0].x >> 16u) << 16u) >> 16u) + ((i32(cell.y) << 16u) >> 16u)) << 16u) >> 16u;
  output.gl_Position = vec4f(vec2f((cell * vec2u((Grid[0].x >> 0u) & 255u, (Grid[0].x >> 8u) & 255u)) & vec2u(65535u)) / 256.0, 0.0, 1.0);
  output.gl_Position.y = -output.gl_Position.y;
  return output;
}
