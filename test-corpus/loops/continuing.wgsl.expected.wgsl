@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  while i < inp[4] {
    let square = i * i;
    var next = i;
    next++;
    out[0] += square;
    out[1]++;
    i = next;
  }
  out[2] = i;
}
