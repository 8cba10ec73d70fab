@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage> numbers: array<u32>;
var<private> level: u32;

fn add_and_step(p: ptr<function, u32>, index: ptr<function, u32>) {
  *index++;
  *p += 10u;
}

fn set_level(unused: ptr<private, u32>) {
  level = numbers[9];
}

fn double_first(p: ptr<function, u32>, unused: ptr<function, u32>) {
  *p *= 2u;
}

fn put(p: ptr<storage, u32, read_write>, value: u32) {
  *p = value;
}

@compute @workgroup_size(1)
fn main() {
  var cells = array<u32, 3>(1u, 2u, 3u);
  var k = numbers[1];
  add_and_step(&cells[k], &k);
  put(&out[0], cells[1]);
  put(&out[1], k);
  set_level(&level);
  put(&out[k], level);
  var twice = numbers[4];
  double_first(&twice, &twice);
  put(&out[3], twice);
  let _1 = k + 2u;
  k = 0u;
  put(&out[_1], numbers[5]);
}
