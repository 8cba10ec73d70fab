// cover (vertex)
#version 310 es

layout(location = 0) out vec2 uv;

void main() {
  uint index = uint(gl_VertexID);
  vec2 uv_1 = vec2(uvec2(index << 1u, index) & uvec2(2u));
  gl_Position = vec4(uv_1 * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
  uv = uv_1;
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// resolve (fragment)
#version 310 es
precision highp float;
precision highp int;

struct Corner {
  vec4 position;
  vec2 uv;
};

layout(std140, binding = 0) uniform settings_block_fs {
  vec2 direction;
  float exposure;
} settings;
layout(binding = 0) uniform highp sampler2D scene_bilinear_fs;
layout(binding = 1) uniform highp sampler3D grading_bilinear_fs;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

vec3 to_srgb(vec3 linear) {
  return mix(1.055 * pow(linear, vec3(0.41666666)) - 0.055, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

void main() {
  Corner in_ = Corner(gl_FragCoord, uv);
  vec2 step_ = settings.direction / vec2(uvec2(textureSize(scene_bilinear_fs, 0)));
  vec3 color = vec3(0.0);
  for (int tap = -2; tap <= 2; tap++) {
    color += float[3](0.375, 0.25, 0.0625)[min(uint(abs(tap)), 2u)] * texture(scene_bilinear_fs, in_.uv + float(tap) * step_).xyz;
  }
  color *= exp2(settings.exposure);
  result = vec4(textureLod(grading_bilinear_fs, to_srgb(color / (1.0 + color)), 0.0).xyz, 1.0);
}
