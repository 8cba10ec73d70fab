struct Header {
  kind: u32,
  items: array<vec2u>,
}

@group(0) @binding(0) var<storage, read_write> out: buffer;
@group(0) @binding(1) var<storage> input: buffer;
@group(0) @binding(2) var<uniform> settings: buffer<64>;

@compute @workgroup_size(1)
fn main() {
  let _1 = bufferView<array<u32>>(&out, 0);
  let three = *bufferView<u32>(&settings, 12);
  let row = *bufferView<vec4u>(&input, 16u + three);
  (*_1)[0] = row.x;
  (*_1)[1] = row.w;
  (*_1)[2] = bufferLength(&input);
  (*_1)[3] = arrayLength(bufferView<array<u32>>(&input, three * 4u));
  let _2 = bufferArrayView<Header>(&input, 32, three * 12u);
  (*_1)[4] = arrayLength(&(*_2).items);
  (*_1)[5] = (*_2).items[1].x;
  *bufferView<f32>(&out, three * 8u) = 1.5;
  (*_1)[7] = (*bufferView<array<vec2u, 4>>(&settings, 8))[three].y;
  *bufferView<array<u32, 3>>(&out, 36) = *bufferView<array<u32, 3>>(&input, 12);
}
