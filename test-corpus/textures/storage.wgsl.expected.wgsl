@group(0) @binding(0) var source: texture_storage_2d_array<rgba16float, read>;
@group(0) @binding(1) var screen: texture_storage_2d<bgra8unorm, write>;
@group(0) @binding(2) var heights: texture_storage_1d<r32float, read_write>;
@group(0) @binding(3) var history: texture_storage_3d<rgba8unorm, read_write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let color = textureLoad(source, id.xy, textureNumLayers(source) - 1u);
  textureStore(screen, id.xy, color);
  textureStore(history, id, color);
  textureStore(heights, id.x, color);
  textureBarrier();
  textureStore(heights, textureDimensions(heights) - 1u, textureLoad(history, id.yxz) + textureLoad(heights, 0));
}
