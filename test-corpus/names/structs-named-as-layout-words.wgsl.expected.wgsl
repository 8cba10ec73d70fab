struct binding {
  index: u32,
}

struct std430 {
  location: binding,
}

@group(0) @binding(0) var<storage, read_write> out: array<std430, 2>;

@compute @workgroup_size(1)
fn main() {
  out[0] = std430(binding(4u));
}
