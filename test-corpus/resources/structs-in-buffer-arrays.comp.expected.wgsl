struct Choice_1 {
  @align(16) scene: i32,
}

struct Light {
  color: vec3f,
  range: f32,
}

struct Lights {
  sun: Light,
}

@group(0) @binding(2) var<uniform> Choice: Choice_1;
@group(0) @binding(0) var<storage, read_write> scenes_0: Lights;
@group(0) @binding(16) var<storage, read_write> scenes_1: Lights;

@compute @workgroup_size(1)
fn main() {
  var _1: Light;
  switch u32(Choice.scene) {
    case 0u {
      _1 = scenes_0.sun;
    }
    default {
      _1 = scenes_1.sun;
    }
  }
  scenes_0.sun = _1;
  let _2 = scenes_0.sun;
  switch u32(Choice.scene) {
    case 0u {
      scenes_0.sun = _2;
    }
    default {
      scenes_1.sun = _2;
    }
  }
}
