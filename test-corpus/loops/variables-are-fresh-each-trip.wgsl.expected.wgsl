@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    var count = 0u;
    var table = array<u32, 3>();
    count++;
    let _1 = i;
    table[_1]++;
    out[0] += count;
    if i == inp[1] {
      continue;
    }
    continuing {
      var extra = 0u;
      extra += 2u * count;
      out[1] += table[0] + table[1] + table[2];
      out[2] += extra;
      i++;
      break if i == inp[3];
    }
  }
}
