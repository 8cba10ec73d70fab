#version 460

struct Light {
  vec3 color;
  float range;
};

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform Choice_block {
  int scene;
} Choice;
layout(std430, binding = 0) buffer scenes_block {
  Light sun;
} scenes[2];

void main() {
  scenes[0].sun = scenes[min(uint(Choice.scene), 1u)].sun;
  scenes[min(uint(Choice.scene), 1u)].sun = scenes[0].sun;
}
