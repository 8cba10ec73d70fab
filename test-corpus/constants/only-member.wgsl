// A constant whose only member is a struct with a matrix keeps its values.
// expect: 3.0 -2.0

struct Body { position: vec2f, axes: mat3x4f }
struct Scene { body: Body }

@group(0) @binding(0) var<storage, read_write> result: array<f32>;
@group(0) @binding(1) var<storage> counting: array<u32>;

var<private> scene = Scene(Body(vec2(3, -2), mat3x4f()));

@compute @workgroup_size(1)
fn main() {
  scene.body.axes[counting[1]].w = 5;
  result[0] = scene.body.position.x;
  result[1] = scene.body.position.y + scene.body.axes[0].w;
}
