struct Results_1 {
  results: array<i32>,
}

struct List {
  first: i32,
  items: array<i32, 6>,
  last: i32,
}

@id(1) override is_wide: bool = true;

@group(0) @binding(0) var<storage, read_write> Results: Results_1;

@compute @workgroup_size(1)
fn main() {
  var list = List();
  list.first = 7;
  list.last = 9;
  for (var i = 0; i < 6; i++) {
    list.items[i] = 10 * i;
  }
  Results.results[0] = 6;
  Results.results[1] = list.items[5];
  Results.results[2] = list.first;
  Results.results[3] = list.last;
  Results.results[4] = select(1, 3, select(false, true, is_wide));
}
