// Module-scope declarations may come in any order, and abstract constants adapt to each use.
// flags: --overrides scale=3
// expect: 18 1.5 -4
@compute @workgroup_size(WIDTH / 4)
fn main() {
  result = Result(area(Box(Size(WIDTH - 2, 3))) * scale, HALF * f32(scale), -WIDTH);
}

@group(0) @binding(0) var<storage, read_write> result: Result;

fn area(box: Box) -> u32 { return box.size.x * box.size.y; }

struct Result { area: u32, half: f32, negated: i32 }
struct Box { size: Size }
alias Size = vec2u;
override scale: u32 = WIDTH;
const HALF = 2.0 / WIDTH;
const WIDTH = 1 << 2;
