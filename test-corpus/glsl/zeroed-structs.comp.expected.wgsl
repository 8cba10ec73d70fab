struct Results_1 {
  results: array<u32>,
}

struct Counting_1 {
  n: array<u32>,
}

struct Row {
  first: u32,
  rest: array<u32, 70>,
}

@group(0) @binding(0) var<storage, read_write> Results: Results_1;
@group(0) @binding(1) var<storage> Counting: Counting_1;

@compute @workgroup_size(1)
fn main() {
  var rows = array<Row, 3>();
  rows[Counting.n[1]].rest[Counting.n[69]] = 7u;
  Results.results[0] = rows[Counting.n[2]].rest[Counting.n[69]];
  Results.results[1] = rows[1].rest[69];
}
