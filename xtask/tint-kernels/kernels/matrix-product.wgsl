// Multiplies two square matrices, a tile at a time.
struct Params { side: u32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> factors: array<f32>;
@group(0) @binding(2) var<storage, read_write> product: array<f32>;

const TILE = 16u;
var<workgroup> left: array<array<f32, TILE>, TILE>;
var<workgroup> right: array<array<f32, TILE>, TILE>;

@compute @workgroup_size(TILE, TILE)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) at: vec3u) {
  let side = params.side;
  let tiles = side / TILE;
  let row = group.x / tiles * TILE + at.y;
  let column = group.x % tiles * TILE + at.x;
  var sum = 0.0;
  for (var tile = 0u; tile < tiles; tile++) {
    left[at.y][at.x] = factors[row * side + tile * TILE + at.x];
    right[at.y][at.x] = factors[(side + tile * TILE + at.y) * side + column];
    workgroupBarrier();
    for (var k = 0u; k < TILE; k++) {
      sum += left[at.y][k] * right[k][at.x];
    }
    workgroupBarrier();
  }
  product[row * side + column] = sum;
}
