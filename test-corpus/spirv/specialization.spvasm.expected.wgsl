struct Words {
  words: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> result: Words;

fn fill(target_: ptr<function, array<u32, 10>>) {
  var i = 0u;
  loop {
    (*target_)[i] = i * i;
    let _1 = i + 1u;
    let _2 = _1 == 10u;
    if _2 {
      break;
    }
    i = _1;
  }
}

@compute @workgroup_size(1)
fn main() {
  var squares = array<u32, 10>();
  fill(&squares);
  let _1 = squares[9];
  result.words[0] = 10u;
  result.words[1] = _1;
}
