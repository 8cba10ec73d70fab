// std140 puts the columns of a two-row matrix 16 bytes apart, and WGSL 8.
// input 1: 1 0 1.0 2.0  3.0 4.0 5.0 6.0  7.0 8.0 9.0 10.0  11.0 12.0 13.0 14.0  15.0 16.0 17.0 18.0
// expect: 1.0 4.0 6.0 9.0 12.0 16.0 17.0

struct Transforms { which: u32, single: mat3x2f, several: array<mat3x2f, 2> }

@group(0) @binding(0) var<storage, read_write> out: array<f32>;
@group(0) @binding(1) var<uniform> transforms: Transforms;

@compute @workgroup_size(1)
fn main() {
  let i = transforms.which;
  out[0] = transforms.single[0].x;
  out[1] = transforms.single[i][i];
  out[2] = (transforms.single * vec3f(0, 0, 1)).y;
  out[3] = transforms.several[0][i].x;
  let several = transforms.several;
  out[4] = several[0][2].y;
  let column = &transforms.several[i][i];
  out[5] = column.y;
  out[6] = transforms.several[i][2].x;
}
