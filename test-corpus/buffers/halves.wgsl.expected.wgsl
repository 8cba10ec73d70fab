enable f16;

@group(0) @binding(0) var<storage, read_write> out: array<f16>;
@group(0) @binding(1) var<uniform> m: mat2x4h;
@group(0) @binding(2) var<storage, read_write> bytes: buffer;

@compute @workgroup_size(1)
fn main() {
  let one = u32(m[0].x);
  out[0] = m[0][one];
  out[1] = m[0].z;
  let column = m[one];
  out[2] = column.x;
  out[3] = column.y;
  (*bufferView<array<f16>>(&bytes, 0))[one] = m[0].x;
  *bufferView<vec2h>(&bytes, 4) = m[0].zw;
  *bufferView<f16>(&bytes, 8) = m[0].y;
}
