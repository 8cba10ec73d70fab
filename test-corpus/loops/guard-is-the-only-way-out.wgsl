// What follows such a loop returns. Otherwise a driver could drop the guard, or run on into code
// that relies on the loop never ending.
// flags:
// flags: -O
// flags: --inline-all
// expect: 2 0 7 5
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

fn find(wanted: u32) -> u32 {
  var at = 0u;
  loop {
    if inp[at] == wanted { return at; }
    at = inp[at + 1];
  }
}

fn store_if_near(index: u32) {
  if index >= 8 {
    loop {
      if inp[out[1]] == 0 { return; }
      out[1] += 1;
    }
  }
  out[index] = 5;
}

@compute @workgroup_size(1)
fn main() {
  let index = find(2);
  out[0] = index;
  if index >= 8 {
    for (var i = 0; i < 2; i++) { while true { out[1] += 1; } }
  }
  out[index] = 7;
  loop {
    continuing {
      store_if_near(inp[3]);
      break if true;
    }
  }
}
