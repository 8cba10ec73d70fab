// flags: -O
// Locals become values across loops and branches; counted loops still need no guard.
// expect: 55 34 30 7
struct State { pair: vec2u, total: u32, unread: array<u32, 2> }

@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@group(0) @binding(1) var<storage> numbers: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var state: State;
  state.pair.x = 1;
  for (var i = 0u; i < 9; i++) {
    state.pair = vec2(state.pair.x + state.pair.y, state.pair.x);
    state.unread[1] += i;
    if i % 3 == 2 { continue; }
    state.total += numbers[5];
  }
  out[0] = state.pair.x;
  out[1] = state.pair.y;
  out[2] = state.total;

  var grade: u32;
  if state.total < 10 {
    grade = numbers[1];
  } else if state.total < 40 {
    grade = numbers[7];
    out[3] = 0;
  } else {
    grade = numbers[9];
  }
  out[3] += grade;
}
