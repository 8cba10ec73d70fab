@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
var<private> counter: u32;

fn bump() -> u32 {
  counter++;
  return counter;
}

@compute @workgroup_size(1)
fn main() {
  let _1 = counter;
  out[0] = _1 + bump();
  let _2 = counter;
  let _3 = bump();
  out[1] = _2 + _3 * (counter - 1u);
  let _4 = counter;
  let _5 = bump();
  let digits = vec3u(_4, _5, bump());
  out[2] = digits.x * 100u + digits.y * 10u + digits.z;
  let earlier = counter + 1u;
  counter = 5u;
  out[3] = earlier;
  let _6 = bump();
  let _7 = out[_6];
  out[_6] = _7 + bump();
  out[7] = counter;
}
