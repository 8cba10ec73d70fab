struct Plain {
  value: u32,
}

@group(0) @binding(0) var<storage, read_write> plain_0: Plain;
@group(0) @binding(17) var<uniform> tight_1: array<vec4u, 1>;
@group(0) @binding(16) var<storage, read_write> plain_1: Plain;

@compute @workgroup_size(1)
fn main() {
  let _1 = plain_0.value;
  plain_1.value = tight_1[_1 >> 2u][_1 & 3u];
}
