// `asin` is as accurate as WGSL asks, where Mesa's own is not, and at both ends.
// input 1: 0x3ef30000 0xbec9c000 0x3f800000 0xbf800000
// expect: 1 1 1 1
@group(0) @binding(0) var<storage, read_write> out: vec4u;
@group(0) @binding(1) var<storage> sines: vec4f;

@compute @workgroup_size(1) fn main() {
  const exact = asin(vec4(0.474609375, -0.39404296875, 1, -1));
  out = vec4u(abs(asin(sines) - exact) < vec4(1.2e-4));
}
