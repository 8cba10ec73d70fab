@group(0) @binding(0) var<storage, read_write> out: vec4u;
@group(0) @binding(1) var<storage> sines: vec4f;

@compute @workgroup_size(1)
fn main() {
  out = vec4u(abs(asin(sines) - vec4f(0.4945202, -0.40502635, 1.5707964, -1.5707964)) < vec4f(0.00012));
}
