@group(0) @binding(0) var<storage, read_write> result: i32;

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) index: u32) {
  let zeros = array<f32, 1>()[index] * mat3x2f();
  result = frexp(zeros[2].x - zeros[0].x).exp;
}
