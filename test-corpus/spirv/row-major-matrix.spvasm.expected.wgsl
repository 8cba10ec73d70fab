struct Words {
  words: array<u32>,
}

struct Strided {
  @size(16) value: vec2f,
}

struct Transform {
  m: array<Strided, 3>,
}

@group(0) @binding(0) var<storage, read_write> result: Words;
@group(0) @binding(1) var<uniform> transform: Transform;

@compute @workgroup_size(1)
fn main() {
  let _1 = vec3u(transpose(mat3x2f(transform.m[0].value, transform.m[1].value, transform.m[2].value)) * vec2f(1.0, 10.0));
  result.words[0] = _1.x;
  result.words[1] = _1.y;
  result.words[2] = _1.z;
  result.words[3] = u32(transform.m[2].value.y);
}
