@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage> input: buffer;
var<workgroup> scratch: buffer<32>;

@compute @workgroup_size(1)
fn main() {
  let huge = *bufferView<u32>(&input, 28);
  out[0] = (*bufferView<vec4u>(&input, huge)).x;
  let _1 = bufferView<array<u32>>(&input, huge);
  out[1] = arrayLength(_1);
  out[2] = (*_1)[5];
  out[3] = arrayLength(bufferArrayView<array<u32>>(&input, 16, huge));
  out[4] = (*bufferArrayView<array<u32>>(&input, 0, 8))[huge];
  *bufferView<u32>(&scratch, huge) = 77u;
  out[5] = workgroupUniformLoad(bufferView<array<u32, 8>>(&scratch, 0))[7];
}
