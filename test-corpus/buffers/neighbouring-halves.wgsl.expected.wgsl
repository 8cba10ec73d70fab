enable f16;

@group(0) @binding(0) var<storage, read_write> out: array<f16>;
var<workgroup> tile: array<f16, 6000>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) i: u32) {
  let _1 = 5990u + i;
  tile[_1] += f16(i);
  workgroupBarrier();
  out[i] = tile[5997u - i];
}
