// Operands are evaluated from left to right, and no load moves past a store.
// expect: 1 3 234 5 0 0 7 7
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;

var<private> counter: u32;

fn bump() -> u32 {
  counter++;
  return counter;
}

@compute @workgroup_size(1)
fn main() {
  out[0] = counter + bump();
  out[1] = counter + bump() * (counter - 1);
  let digits = vec3(counter, bump(), bump());
  out[2] = digits.x * 100 + digits.y * 10 + digits.z;
  let earlier = counter + 1;
  counter = 5;
  out[3] = earlier;
  out[bump()] += bump();
  out[7] = counter;
}
