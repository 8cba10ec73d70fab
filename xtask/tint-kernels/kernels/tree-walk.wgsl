// Walks a tree of spheres with a stack, and finds the nearest leaf. Nothing shows that the loop ends.
struct Params { node_count: u32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> nodes: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> distances: array<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let origin = vec3f(vec3(id.x & 15, (id.x >> 4) & 15, id.x >> 8)) / vec3f(16, 16, 32);
  var stack: array<u32, 16>;
  var depth = 1u;
  var nearest = 9.0;
  while depth > 0 {
    depth--;
    let node = stack[depth];
    let sphere = nodes[node];
    let away = distance(sphere.xyz, origin);
    if node > 6 && away > 0.4 + 0.5 * sphere.w {
      continue;
    }
    if 2 * node + 2 >= params.node_count {
      nearest = min(nearest, away);
    } else {
      stack[depth] = 2 * node + 1;
      stack[depth + 1] = 2 * node + 2;
      depth += 2;
    }
  }
  distances[id.x] = nearest;
}
