struct light {
  power: u32,
}

struct Scene {
  light: light,
  light_1: u32,
  spare: light,
  others: array<light, 2>,
}

@group(0) @binding(0) var<storage, read_write> out: array<u32, 2>;
@group(0) @binding(1) var<storage> inp: array<u32, 8>;

@compute @workgroup_size(1)
fn main() {
  var scene = Scene();
  scene.others[inp[1]].power = 5u;
  scene.spare = scene.others[1];
  out = array<u32, 2>(scene.spare.power, scene.light.power);
}
