struct Data_1 {
  word: i32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  var _1: i32;
  if Data.word > 1 {
    _1 = Data.word;
  } else {
    _1 = array<i32, 2>(5, 6)[Data.word];
  }
  Data.word = _1;
}
