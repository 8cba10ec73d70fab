// A struct is made of a vector from a buffer and of other structs.
// expect: 2 7

struct Inner { value: u32 }
struct Outer { loaded: vec4u, inner: Inner }

@group(0) @binding(0) var<storage, read_write> out: array<u32, 2>;
@group(0) @binding(1) var<storage> counting: vec4u;

@compute @workgroup_size(1)
fn main() {
  var outer = Outer(counting, Inner());
  out[0] = outer.loaded.z;
  out[1] = outer.inner.value + 7;
}
