@group(0) @binding(0) var<storage, read_write> out: f32;

fn part(x: f32) -> f32 {
  return fract(x);
}

@compute @workgroup_size(1)
fn main() {
  out = part(-1.25);
}
