struct Transforms {
  which: u32,
  single: mat3x2f,
  several: array<mat3x2f, 2>,
}

@group(0) @binding(0) var<storage, read_write> out: array<f32>;
@group(0) @binding(1) var<uniform> transforms: Transforms;

@compute @workgroup_size(1)
fn main() {
  let i = transforms.which;
  out[0] = transforms.single[0].x;
  out[1] = transforms.single[i][i];
  out[2] = (transforms.single * vec3f(0.0, 0.0, 1.0)).y;
  out[3] = transforms.several[0][i].x;
  let several = transforms.several;
  out[4] = several[0][2].y;
  out[5] = transforms.several[i][i].y;
  out[6] = transforms.several[i][2].x;
}
