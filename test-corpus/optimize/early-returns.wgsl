// flags: --inline-all
// Returns from guards, loops and switches, and a call in a continuing block.
// expect: 0 1 2 5 99 4
@group(0) @binding(0) var<storage, read_write> out: array<u32, 6>;
@group(0) @binding(1) var<storage> numbers: array<u32, 16>;

fn classify(x: u32) -> u32 {
  if x == 0 { return numbers[0]; }
  if x < 5 { return numbers[1]; }
  return numbers[2];
}

fn find(wanted: u32) -> u32 {
  for (var i = 0u; i < 8; i++) {
    switch numbers[i] ^ wanted {
      case 0 { return i; }
      default {}
    }
  }
  return 99;
}

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    continuing {
      out[i] = classify(numbers[i * 3]);
      i++;
      break if i == 3;
    }
  }
  out[3] = find(numbers[5]);
  out[4] = find(numbers[12]);
  out[5] = i + 1;
}
