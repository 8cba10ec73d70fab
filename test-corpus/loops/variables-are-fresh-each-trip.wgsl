// A `var` in a loop starts from zero on every trip, also when the continuing block uses it.
// expect: 3 3 6
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    var count: u32;
    var table: array<u32, 3>;
    count++;
    table[i]++;
    out[0] += count;
    if i == inp[1] { continue; }
    continuing {
      var extra: u32;
      extra += 2 * count;
      out[1] += table[0] + table[1] + table[2];
      out[2] += extra;
      i++;
      break if i == inp[3];
    }
  }
}
