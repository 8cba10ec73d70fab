@group(0) @binding(0) var<storage, read_write> result: vec3i;

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) own: u32) {
  var vectors = array<vec3i, 1>();
  vectors[own].z = 1;
  vectors[own].y = 2;
  result = vectors[0];
}
