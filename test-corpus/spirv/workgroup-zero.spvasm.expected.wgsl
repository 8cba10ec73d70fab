struct Tile {
  m0: u32,
  m1: array<u32, 100>,
}

struct Result_1 {
  m0: u32,
}

var<workgroup> tile: Tile;
@group(0) @binding(0) var<storage, read_write> Result: Result_1;

@compute @workgroup_size(1)
fn main() {
  let _1 = Result.m0;
  tile.m1[_1] = _1;
  tile = Tile();
  Result.m0 = tile.m1[_1];
}
