// Marches a distance field, and writes the depth of what it hits.
struct View {
  to_world: mat3x3f,
  eye: vec3f,
  time: f32,
  resolution: vec2f,
}

struct Hit {
  distance: f32,
  material: i32,
}

struct Shaded {
  @location(0) color: vec4f,
  @builtin(frag_depth) depth: f32,
}

@group(0) @binding(0) var<uniform> view: View;

const FAR = 40.0;

fn nearer(a: Hit, b: Hit) -> Hit {
  if a.distance < b.distance { return a; }
  return b;
}

fn field(point: vec3f) -> Hit {
  let cell = vec3((abs(point.x) + 2) % 4 - 2, point.y - 1 - 0.2 * sin(view.time), point.z);
  return nearer(Hit(point.y, 0), Hit(length(cell) - 0.8, 1));
}

fn normal_at(point: vec3f) -> vec3f {
  let nudge = vec2(1e-3, 0);
  let ahead = vec3(
    field(point + nudge.xyy).distance,
    field(point + nudge.yxy).distance,
    field(point + nudge.yyx).distance,
  );
  return normalize(ahead - field(point).distance);
}

fn march(direction: vec3f, hit: ptr<function, Hit>) -> bool {
  while hit.distance < FAR {
    let nearest = field(view.eye + hit.distance * direction);
    hit.material = nearest.material;
    if nearest.distance < 1e-3 { return true; }
    hit.distance += nearest.distance;
  }
  return false;
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> Shaded {
  let screen = (2 * pixel.xy - view.resolution) / view.resolution.y;
  let direction = view.to_world * normalize(vec3(screen.x, -screen.y, -1.5));
  var hit: Hit;
  if !march(direction, &hit) { return Shaded(vec4(0.5, 0.7, 1, 1), 1); }

  let point = view.eye + hit.distance * direction;
  var albedo: vec3f;
  switch hit.material {
    case 0: { albedo = vec3(0.3 + 0.4 * f32((i32(floor(point.x)) ^ i32(floor(point.z))) & 1)); }
    default: { albedo = vec3(0.9, 0.3, 0.2); }
  }
  let light = max(dot(normal_at(point), normalize(vec3(1, 2, 1))), 0.1);
  return Shaded(vec4(albedo * light, 1), hit.distance / FAR);
}
