struct Result {
  area: u32,
  half: f32,
  negated: i32,
}

struct Box {
  size: vec2u,
}

@group(0) @binding(0) var<storage, read_write> result: Result;

fn area(box: Box) -> u32 {
  return box.size.x * box.size.y;
}

@compute @workgroup_size(1)
fn main() {
  result = Result(area(Box(vec2u(2u, 3u))) * 3u, 1.5, -4);
}
