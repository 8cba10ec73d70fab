#version 460

struct Frame {
  vec3 tangent;
  vec3 normal;
};

layout(location = 0) in vec2 surface_uv;
layout(location = 2) flat in int surface_material;
layout(location = 3) centroid in vec4 surface_tint;
layout(location = 1) noperspective in float depth;
Frame frame = Frame(vec3(0.0), vec3(0.0));
layout(location = 0, index = 1) out vec4 weights;
layout(location = 0) out vec4 color;
layout(depth_greater) out float gl_FragDepth;
int sample_mask[1] = int[1](0);
uint v_gl_SampleMask;
int sample_mask_1[1] = int[1](0);
layout(location = 4) in vec3 frame_1;
layout(location = 5) in vec3 frame_2;

void main_() {
  uint v_gl_SampleID = uint(gl_SampleID);
  color = interpolateAtSample(surface_tint, int(v_gl_SampleID)) + vec4(frame.normal, float(surface_material));
  weights.x = surface_uv.x;
  weights.z = surface_uv.y;
  gl_FragDepth = depth;
  sample_mask[0] = sample_mask_1[0] & 5;
}

void main() {
  uint tint_sample = uint(gl_SampleID);
  if (tint_sample == 127u) {
    discard;
  }
  sample_mask_1[0] = int(uint(gl_SampleMaskIn[0]));
  frame.tangent = frame_1;
  frame.normal = frame_2;
  main_();
  v_gl_SampleMask = uint(sample_mask[0]);
  gl_SampleMask[0] = int(v_gl_SampleMask);
}
