// Buffer views give types to bytes. An offset is rounded down to the type's alignment.
// expect: 4 7 1024 253 3 12 1.5 9 0 3 4 5

struct Header { kind: u32, items: array<vec2u> }

@group(0) @binding(0) var<storage, read_write> out: buffer;
@group(0) @binding(1) var<storage> input: buffer;
@group(0) @binding(2) var<uniform> settings: buffer<64>;

@compute @workgroup_size(1)
fn main() {
  let words = bufferView<array<u32>>(&out, 0);
  let three = *bufferView<u32>(&settings, 12);
  let row = *bufferView<vec4u>(&input, 16 + three);
  words[0] = row.x;
  words[1] = row.w;
  words[2] = bufferLength(&input);
  words[3] = arrayLength(bufferView<array<u32>>(&input, three * 4));
  let header = bufferArrayView<Header>(&input, 32, three * 12);
  words[4] = arrayLength(&header.items);
  words[5] = header.items[1].x;
  *bufferView<f32>(&out, three * 8) = 1.5;
  words[7] = bufferView<array<vec2u, 4>>(&settings, 8)[three].y;
  *bufferView<array<u32, 3>>(&out, 36) = *bufferView<array<u32, 3>>(&input, 12);
}
