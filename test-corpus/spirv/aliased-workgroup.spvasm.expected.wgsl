struct S {
  m0: vec2u,
}

@group(0) @binding(0) var<storage, read_write> result: S;
var<workgroup> words: array<u32, 4>;

@compute @workgroup_size(1)
fn main() {
  words[2] = 9u;
  words[3] = 9u;
  words[2] = 1075838976u;
  result.m0 = vec2u(words[2], words[3]);
}
