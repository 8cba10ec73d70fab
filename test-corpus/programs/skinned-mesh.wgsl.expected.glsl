// vertex (vertex)
#version 310 es

struct Vertex {
  vec3 position;
  vec3 normal;
  vec4 tangent;
  vec2 uv;
  uvec4 joints;
  vec4 weights;
};

struct Surface {
  vec4 clip;
  vec3 world;
  vec3 normal;
  vec4 tangent;
  vec2 uv;
};

const Surface ZERO = Surface(vec4(0.0), vec3(0.0), vec3(0.0), vec4(0.0), vec2(0.0));

layout(std140, binding = 0) uniform camera_block_vs {
  mat4 view_projection;
  vec3 position;
} camera;
layout(std140, binding = 2) uniform joints_block_vs {
  mat4 joints_vs[64];
};
layout(std140, binding = 3) uniform material_block_vs {
  uvec4 material_vs[3];
};
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 0) out vec3 world;
layout(location = 1) out vec3 normal_1;
layout(location = 2) out vec4 tangent_1;
layout(location = 3) out vec2 uv_1;

uint tint_at_vec4u32(uvec4 v, int i) {
  return i == 0 ? v.x : i == 1 ? v.y : i == 2 ? v.z : v.w;
}

float tint_at_vec4f32(vec4 v, int i) {
  return i == 0 ? v.x : i == 1 ? v.y : i == 2 ? v.z : v.w;
}

void main() {
  Vertex in_ = Vertex(position, normal, tangent, uv, joints, weights);
  mat4 skin = mat4(0.0);
  for (int i = 0; i < 4; i++) {
    skin += joints_vs[min(tint_at_vec4u32(in_.joints, i), 63u)] * tint_at_vec4f32(in_.weights, i);
  }
  mat3 rotation = mat3(skin[0].xyz, skin[1].xyz, skin[2].xyz);
  vec4 world_1 = skin * vec4(in_.position, 1.0);
  Surface out_ = ZERO;
  out_.clip = camera.view_projection * world_1;
  out_.world = world_1.xyz;
  out_.normal = normalize(rotation * in_.normal);
  out_.tangent = vec4(normalize(rotation * in_.tangent.xyz), in_.tangent.w);
  out_.uv = mat3x2(uintBitsToFloat(material_vs[1].xy), uintBitsToFloat(material_vs[1].zw), uintBitsToFloat(material_vs[2].xy)) * vec3(in_.uv, 1.0);
  gl_Position = out_.clip;
  world = out_.world;
  normal_1 = out_.normal;
  tangent_1 = out_.tangent;
  uv_1 = out_.uv;
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// fragment (fragment)
#version 310 es
precision highp float;
precision highp int;

struct Light {
  vec3 position;
  float range;
  vec3 color;
  float intensity;
};

struct Surface {
  vec4 clip;
  vec3 world;
  vec3 normal;
  vec4 tangent;
  vec2 uv;
};

layout(std140, binding = 0) uniform camera_block_fs {
  mat4 view_projection;
  vec3 position;
} camera;
layout(std140, binding = 1) uniform lights_block_fs {
  uint count;
  Light list[8];
} lights;
layout(std140, binding = 3) uniform material_block_fs {
  uvec4 material_fs[3];
};
layout(binding = 0) uniform highp sampler2D albedo_map_trilinear_fs;
layout(binding = 1) uniform highp sampler2D normal_map_trilinear_fs;
layout(location = 0) in vec3 world;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 0) out vec4 result;
bool tint_discarded = false;

vec3 reflectance(vec3 normal_1, vec3 to_eye, vec3 to_light, vec3 albedo) {
  vec3 halfway = normalize(to_eye + to_light);
  vec3 cosines = clamp(normal_1 * mat3(to_eye, to_light, halfway), vec3(0.0), vec3(1.0));
  float alpha = uintBitsToFloat(material_fs[2].w) * uintBitsToFloat(material_fs[2].w);
  float spread = cosines.z * cosines.z * (alpha * alpha - 1.0) + 1.0;
  float distribution = alpha * alpha / (3.1415927 * spread * spread);
  float visibility = 0.5 / max(mix(2.0 * cosines.x * cosines.y, cosines.x + cosines.y, alpha), 0.0001);
  vec3 head_on = mix(vec3(0.04), albedo, uintBitsToFloat(material_fs[2].z));
  vec3 fresnel = head_on + (1.0 - head_on) * pow(1.0 - clamp(dot(halfway, to_eye), 0.0, 1.0), 5.0);
  vec3 diffuse = (1.0 - fresnel) * (1.0 - uintBitsToFloat(material_fs[2].z)) * albedo / 3.1415927;
  return (diffuse + distribution * visibility * fresnel) * cosines.y;
}

float tint_smoothstep_f32(float edge0, float edge1, float x) {
  float t = clamp((x - edge0) / (edge1 - edge0), 0.0, 1.0);
  return t * t * (3.0 - t * 2.0);
}

void main() {
  Surface in_ = Surface(gl_FragCoord, world, normal, tangent, uv);
  vec4 albedo = texture(albedo_map_trilinear_fs, in_.uv) * uintBitsToFloat(material_fs[0]);
  if (albedo.w < 0.5) {
    tint_discarded = true;
  }
  vec3 bump = texture(normal_map_trilinear_fs, in_.uv).xyz * 2.0 - 1.0;
  mat3 frame = mat3(in_.tangent.xyz, cross(in_.normal, in_.tangent.xyz) * in_.tangent.w, in_.normal);
  vec3 normal_1 = normalize(frame * bump) * (gl_FrontFacing ? 1.0 : -1.0);
  vec3 to_eye = normalize(camera.position - in_.world);
  vec3 radiance = 0.03 * albedo.xyz;
  for (uint i = 0u; i < min(lights.count, 8u); i++) {
    Light light = lights.list[i];
    vec3 offset = light.position - in_.world;
    float falloff = 1.0 - tint_smoothstep_f32(0.0, light.range, length(offset));
    if (falloff == 0.0) {
      continue;
    }
    vec3 incoming = light.color * light.intensity * falloff;
    radiance += incoming * reflectance(normal_1, to_eye, normalize(offset), albedo.xyz);
  }
  result = vec4(radiance, albedo.w);
  if (tint_discarded) {
    discard;
  }
}
