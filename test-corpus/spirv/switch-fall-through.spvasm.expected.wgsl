struct Words {
  words: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> result: Words;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 6u; i++) {
    var digits: u32;
    switch i {
      case 1u, 3u, default {
        var _1: u32;
        if i == 1u {
          _1 = 1u;
        } else {
          _1 = 0u;
        }
        var _2: u32;
        if i != 3u {
          let _3 = _1 * 10u + 2u;
          if i == 2u {
            digits = _3;
            break;
          }
          _2 = _3;
        } else {
          _2 = 0u;
        }
        digits = _2 * 10u + 3u;
      }
      case 4u {
        continue;
      }
    }
    result.words[i] = digits;
  }
}
