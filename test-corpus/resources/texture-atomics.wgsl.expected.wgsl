@group(0) @binding(0) var counts: texture_storage_2d<r32uint, atomic>;
@group(0) @binding(1) var nearest: texture_storage_2d_array<r32sint, atomic>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  textureAtomicAdd(counts, id.xy / 2u, 1u);
  textureAtomicMin(nearest, vec2i(), id.z, -i32(id.x));
}
