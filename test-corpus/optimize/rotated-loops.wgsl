// In GLSL, a loop that counts to a run-time bound is tested at its end, unless it has a `continue`.
// flags: -O
// input 1: 0 3
// expect: 7 0 9 3 2 6
@group(0) @binding(0) var<storage, read_write> out: array<u32, 6>;
@group(0) @binding(1) var<storage> counts: vec2u;

@compute @workgroup_size(1) fn main() {
  var untouched = 7u;
  for (var i = 0u; i < counts.x; i++) { untouched = i; }
  out[0] = untouched;

  var swapped = vec2(0u, 9u);
  var trips = 0u;
  for (; counts.y > trips; trips++) {
    for (var j = trips; j < 3; j++) { swapped = swapped.yx; }
  }
  out[1] = swapped.x;
  out[2] = swapped.y;
  out[3] = trips;

  for (var i = 0u; i < counts.y; i++) {
    if i == 1 { continue; }
    out[4] += i;
  }
  for (var i = 0u; i < 4; i++) { out[5] += i; }
}
