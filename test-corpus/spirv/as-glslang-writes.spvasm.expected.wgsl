struct Words {
  words: vec4u,
}

struct S {
  m0: u32,
}

@group(0) @binding(0) var<storage, read_write> result: Words;
@group(0) @binding(1) var<storage, read_write> given: S;

@compute @workgroup_size(1)
fn main() {
  var last = 0u;
  let _1 = given.m0;
  var sum = vec2u(0u, 4u);
  for (var i = 0u; i < _1; i++) {
    last = i + 1u;
    sum += vec2u(i);
  }
  result.words = vec4u(sum, last, select(0u, 1u, _1 == 0u || _1 > 1u));
}
