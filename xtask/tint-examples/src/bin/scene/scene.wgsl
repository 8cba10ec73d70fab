// A ring of towers on a plinth. A compute pass lays them out, and they are then drawn twice: from
// the sun into a shadow map, and from the eye.

override towers: u32;

struct Frame {
  eye: vec3f,
  twist: f32,
  sun: vec3f,
}

var<immediate> frame: Frame;

struct Box {
  @location(0) center: vec3f,
  @location(1) angle: f32,
  @location(2) half_size: vec3f,
  @location(3) tint: vec3f,
}

@group(0) @binding(0) var<storage, read_write> boxes: array<Box>;
@group(0) @binding(1) var bricks: texture_2d<f32>;
@group(0) @binding(2) var tiling: sampler;
@group(0) @binding(3) var shadow_map: texture_depth_2d;
@group(0) @binding(4) var nearer: sampler_comparison;

const TAU = radians(360);

@compute @workgroup_size(towers + 1)
fn lay_out(@builtin(local_invocation_index) index: u32) {
  if index == 0 {
    boxes[0] = Box(vec3(0, -0.25, 0), 0, vec3(4.5, 0.25, 4.5), vec3(0.6));
    return;
  }
  let share = f32(index) / f32(towers);
  let angle = share * TAU + frame.twist;
  let height = 0.2 + 1.2 * share;
  let tint = 0.6 + 0.4 * cos(TAU * (share + vec3f(0, 1, 2) / 3));
  let center = vec3(2.6 * cos(angle), height, 2.6 * sin(angle));
  boxes[index] = Box(center, angle, vec3(0.35, height, 0.35), tint);
}

// Where `point` is to one who stands at `origin` and looks at the plinth, with z ahead.
fn seen_from(origin: vec3f, point: vec3f) -> vec3f {
  let forward = normalize(vec3(0, -0.4, 0) - origin);
  let right = normalize(cross(forward, vec3(0, 1, 0)));
  return (point - origin) * mat3x3(right, cross(right, forward), forward);
}

fn seen_by_sun(point: vec3f) -> vec3f {
  return seen_from(frame.sun, point) / vec3(7, 7, 25);
}

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) world: vec3f,
  @location(1) uv: vec2f,
  @location(2) @interpolate(flat, either) normal: vec3f,
  @location(3) @interpolate(flat, either) tint: vec3f,
}

// One of the 36 corners of a box's triangles.
fn corner(box: Box, index: u32) -> Surface {
  const QUAD = array(vec2f(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
  const AXES = mat3x3f(1, 0, 0, 0, 1, 0, 0, 0, 1);
  let face = index / 6;
  let normal = AXES[face % 3] * select(1.0, -1.0, face >= 3);
  let up = select(AXES[1], AXES[2], face % 3 == 1);
  let across = cross(up, normal);
  let local = mat3x3(across, up, normal) * vec3(QUAD[index % 6], 1) * box.half_size;
  let turn = mat3x3(cos(box.angle), 0, sin(box.angle), 0, 1, 0, -sin(box.angle), 0, cos(box.angle));

  var surface: Surface;
  surface.world = box.center + turn * local;
  surface.uv = local * mat2x3(across, up);
  surface.normal = turn * normal;
  surface.tint = box.tint;
  return surface;
}

@vertex
fn from_sun(box: Box, @builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4(seen_by_sun(corner(box, index).world), 1);
}

@fragment
fn depth_only() {}

@vertex
fn from_eye(box: Box, @builtin(vertex_index) index: u32) -> Surface {
  var surface = corner(box, index);
  let view = seen_from(frame.eye, surface.world);
  surface.clip = vec4(view.xy * vec2(1.95, 2.6), view.z - 1, view.z);
  return surface;
}

fn sunlight(point: vec3f) -> f32 {
  let seen = seen_by_sun(point);
  let uv = seen.xy * vec2(0.5, -0.5) + 0.5;
  let texel = 1 / vec2f(textureDimensions(shadow_map));
  var lit = 0.0;
  for (var y = -1; y <= 1; y++) {
    for (var x = -1; x <= 1; x++) {
      lit += textureSampleCompare(shadow_map, nearer, uv + vec2f(vec2(x, y)) * texel, seen.z);
    }
  }
  return lit / 9;
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let albedo = textureSample(bricks, tiling, surface.uv).rgb * surface.tint;
  let facing = saturate(dot(surface.normal, normalize(frame.sun)));
  let direct = facing * sunlight(surface.world + 0.05 * surface.normal);
  let light = vec3(0.16, 0.19, 0.26) + vec3(1.1, 1, 0.85) * direct;
  return vec4(sqrt(albedo * light), 1);
}
