@group(0) @binding(0) var<storage, read_write> out: array<u32, 6>;
@group(0) @binding(1) var<storage> counts: vec2u;

@compute @workgroup_size(1)
fn main() {
  let _1 = counts.x;
  var untouched = 7u;
  var i = 0u;
  for (; i < _1; i++) {
    untouched = i;
  }
  out[0] = untouched;
  let _2 = counts.y;
  var swapped = vec2u(0u, 9u);
  var trips = 0u;
  while _2 > trips {
    var swapped_1 = swapped;
    var j = trips;
    for (; j < 3u; j++) {
      swapped_1 = swapped_1.yx;
    }
    swapped = swapped_1;
    trips++;
  }
  out[1] = swapped.x;
  out[2] = swapped.y;
  out[3] = trips;
  let _3 = counts.y;
  for (var i_1 = 0u; i_1 < _3; i_1++) {
    if i_1 == 1u {
      continue;
    }
    out[4] += i_1;
  }
  for (var i_1 = 0u; i_1 < 4u; i_1++) {
    out[5] += i_1;
  }
}
