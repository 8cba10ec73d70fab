struct Results {
  count: u32,
  values: array<u32>,
}

struct Light {
  position: vec3u,
  range: u32,
}

struct Scene {
  tint: vec4u,
  lights: array<Light, 2>,
  count: u32,
}

@group(0) @binding(0) var<storage, read_write> results: Results;
@group(0) @binding(1) var<uniform> scene: Scene;
@group(0) @binding(2) var<storage> pairs: array<vec2u>;

@compute @workgroup_size(1)
fn main() {
  results.count = scene.lights[0].position.x;
  let light = scene.lights[scene.tint.y];
  results.values[0] = light.position.x;
  results.values[1] = scene.count;
  results.values[2] = pairs[8].y;
  let whole = scene;
  results.values[3] = whole.tint.z + whole.count * 2u;
}
