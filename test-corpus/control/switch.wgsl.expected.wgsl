@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn classify(value: i32) -> u32 {
  var kind = 0u;
  switch value {
    case -1 {
      kind++;
    }
    case 0, 1, default {
      kind += 2u;
    }
    case 2 {
      return 3u;
    }
    case 3 {
    }
    case -2147483648 {
      kind += 4u;
    }
  }
  return kind;
}

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 6u; i++) {
    out[i] = classify(i32(inp[i]) - 1);
  }
  out[6] = classify(i32(inp[1] << 31u));
}
