struct Settings {
  unused: vec4u,
  mode: u32,
  first: u32,
  second: u32,
}

@group(0) @binding(0) var<storage, read_write> out: Settings;
@group(0) @binding(1) var<storage> stored: Settings;
@group(0) @binding(2) var<uniform> given: Settings;

@compute @workgroup_size(1)
fn main() {
  out.unused.x = stored.first;
  out.unused.x = stored.second;
  out.unused.x = stored.first;
  out.unused.y = given.second;
  out.unused.y = given.first;
  out.unused.y = given.second;
}
