#version 310 es

struct Light {
  uvec3 position;
  uint range;
};

struct Scene {
  uvec4 tint;
  Light lights[2];
  uint count;
};

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform scene_block {
  uvec4 tint;
  Light lights[2];
  uint count;
} scene;
layout(std430, binding = 0) buffer results_block {
  uint count;
  uint values[];
} results;
layout(std430, binding = 1) buffer pairs_block {
  uvec2 pairs[];
};

Scene tint_load_scene_Scene() {
  return Scene(scene.tint, scene.lights, scene.count);
}

void main() {
  results.count = scene.lights[0].position.x;
  Light light = scene.lights[min(scene.tint.y, 1u)];
  results.values[0] = light.position.x;
  results.values[min(1u, uint(results.values.length()) - 1u)] = scene.count;
  results.values[min(2u, uint(results.values.length()) - 1u)] = pairs[min(8u, uint(pairs.length()) - 1u)].y;
  Scene whole = tint_load_scene_Scene();
  results.values[min(3u, uint(results.values.length()) - 1u)] = whole.tint.z + whole.count * 2u;
}
