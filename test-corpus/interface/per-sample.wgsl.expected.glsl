// main (fragment) --glsl-version 310es
#version 310 es
#extension GL_EXT_geometry_shader : require
#extension GL_NV_shader_noperspective_interpolation : require
#extension GL_OES_shader_multisample_interpolation : require
#extension GL_OES_sample_variables : require
precision highp float;
precision highp int;

layout(location = 0) noperspective sample in vec4 color;
layout(location = 0) out vec4 color_1;
uint mask;
vec4 tint_position;

void main() {
  vec2 center = floor(gl_FragCoord.xy) + 0.5;
  vec2 to_center = center - gl_FragCoord.xy;
  float depth = gl_FragCoord.z;
  tint_position = vec4(center, depth + dFdx(depth) * to_center.x + dFdy(depth) * to_center.y, gl_FragCoord.w);
  uint tint_sample = uint(gl_SampleID);
  if (tint_sample == 127u) {
    discard;
  }
  vec4 _1 = tint_position;
  uint sample_ = uint(gl_SampleID);
  uint mask_1 = uint(gl_SampleMaskIn[0]);
  uint primitive = uint(gl_PrimitiveID);
  color_1 = color;
  mask = mask_1 & primitive << (sample_ & 31u);
  gl_FragDepth = _1.z * 2.0;
  gl_SampleMask[0] = int(mask);
  gl_FragDepth = min(max(gl_FragDepth, gl_DepthRange.near), gl_DepthRange.far);
}

// main (fragment) --glsl-version 460
#version 460

layout(location = 0) noperspective sample in vec4 color;
layout(location = 0) out vec4 color_1;
uint mask;
layout(depth_greater) out float gl_FragDepth;
vec4 tint_position;

void main() {
  vec2 center = floor(gl_FragCoord.xy) + 0.5;
  vec2 to_center = center - gl_FragCoord.xy;
  float depth = gl_FragCoord.z;
  tint_position = vec4(center, depth + dFdx(depth) * to_center.x + dFdy(depth) * to_center.y, gl_FragCoord.w);
  uint tint_sample = uint(gl_SampleID);
  if (tint_sample == 127u) {
    discard;
  }
  vec4 _1 = tint_position;
  uint sample_ = uint(gl_SampleID);
  uint mask_1 = uint(gl_SampleMaskIn[0]);
  uint primitive = uint(gl_PrimitiveID);
  color_1 = color;
  mask = mask_1 & primitive << (sample_ & 31u);
  gl_FragDepth = _1.z * 2.0;
  gl_SampleMask[0] = int(mask);
  gl_FragDepth = min(max(gl_FragDepth, gl_DepthRange.near), gl_DepthRange.far);
}
