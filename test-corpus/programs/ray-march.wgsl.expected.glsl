#version 310 es
precision highp float;
precision highp int;

struct Hit {
  float distance_;
  int material;
};

layout(std140, binding = 0) uniform view_block_fs {
  mat3 to_world;
  vec3 eye;
  float time;
  vec2 resolution;
} view;
layout(location = 0) out vec4 color;

Hit nearer(Hit a, Hit b) {
  if (a.distance_ < b.distance_) {
    return a;
  }
  return b;
}

float tint_rem_f32(float a, float b) {
  return a - b * trunc(a / b);
}

Hit field(vec3 point) {
  vec3 cell = vec3(tint_rem_f32(abs(point.x) + 2.0, 4.0) - 2.0, point.y - 1.0 - 0.2 * sin(view.time), point.z);
  return nearer(Hit(point.y, 0), Hit(length(cell) - 0.8, 1));
}

bool march(vec3 direction, inout Hit hit) {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (hit.distance_ < 40.0 && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    Hit nearest = field(view.eye + hit.distance_ * direction);
    hit.material = nearest.material;
    if (nearest.distance_ < 0.001) {
      return true;
    }
    hit.distance_ += nearest.distance_;
  }
  return false;
}

vec3 normal_at(vec3 point) {
  vec2 nudge = vec2(0.001, 0.0);
  vec3 ahead = vec3(field(point + nudge.xyy).distance_, field(point + nudge.yxy).distance_, field(point + nudge.yyx).distance_);
  return normalize(ahead - field(point).distance_);
}

void tint_finish_outputs() {
  gl_FragDepth = min(max(gl_FragDepth, gl_DepthRange.near), gl_DepthRange.far);
}

void main() {
  vec2 screen = (2.0 * gl_FragCoord.xy - view.resolution) / view.resolution.y;
  vec3 direction = view.to_world * normalize(vec3(screen.x, -screen.y, -1.5));
  Hit hit = Hit(0.0, 0);
  if (!march(direction, hit)) {
    color = vec4(0.5, 0.7, 1.0, 1.0);
    gl_FragDepth = 1.0;
    tint_finish_outputs();
    return;
  }
  vec3 point = view.eye + hit.distance_ * direction;
  vec3 albedo = vec3(0.0);
  switch (hit.material) {
    case 0: {
      albedo = vec3(0.3 + 0.4 * float((int(clamp(floor(point.x), -2147483600.0, 2147483500.0)) ^ int(clamp(floor(point.z), -2147483600.0, 2147483500.0))) & 1));
      break;
    }
    default: {
      albedo = vec3(0.9, 0.3, 0.2);
      break;
    }
  }
  float light = max(dot(normal_at(point), vec3(0.4082483, 0.8164966, 0.4082483)), 0.1);
  float _1 = hit.distance_;
  color = vec4(albedo * light, 1.0);
  gl_FragDepth = _1 / 40.0;
  tint_finish_outputs();
}
