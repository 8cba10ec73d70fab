#version 310 es

struct light {
  uint power;
};

struct Scene {
  light light;
  uint light_1;
  light spare;
  light others[2];
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[2];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[8];
};

void main() {
  Scene scene = Scene(light(0u), 0u, light(0u), light[2](light(0u), light(0u)));
  scene.others[min(inp[1], 1u)].power = 5u;
  scene.spare = scene.others[1];
  out_ = uint[2](scene.spare.power, scene.light.power);
}
