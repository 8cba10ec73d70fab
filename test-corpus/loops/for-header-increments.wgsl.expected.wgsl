@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = inp[1];
  for (i++; i < inp[5]; i++) {
    out[0]++;
  }
  out[1] = i;
  var v = vec2u(inp[0], inp[5]);
  for (v.y--; v.y > 0u; v.y--) {
    v.x++;
  }
  out[2] = v.x;
  out[3] = v.y;
}
