@group(0) @binding(0) var probes: texture_storage_2d_array<r32float, read_write>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
  var texel = vec3i(gl_GlobalInvocationID);
  let _1 = texel;
  textureStore(probes, _1.xy, _1.z, textureLoad(probes, vec2i(1, 2), 15));
}
