override side: i32 = 5;

@group(0) @binding(0) var<storage, read_write> next: array<u32>;
@group(0) @binding(1) var<storage> current: array<u32>;

fn index(cell: vec2i) -> i32 {
  let wrapped = (cell % side + side) % side;
  return wrapped.y * side + wrapped.x;
}

@compute @workgroup_size(side, side)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let cell = vec2i(id.xy);
  var neighbours = 0u;
  for (var y = -1; y <= 1; y++) {
    for (var x = -1; x <= 1; x++) {
      if x == 0 && y == 0 {
        continue;
      }
      neighbours += current[index(cell + vec2i(x, y))];
    }
  }
  let is_alive = current[index(cell)] == 1u;
  next[index(cell)] = u32(neighbours == 3u || (is_alive && neighbours == 2u));
}
