#version 450

layout(location = 0) sample in float shade;
layout(location = 0) out vec4 color;
int sample_mask[1] = int[1](0);

void main_() {
  color = vec4(gl_FragCoord.xy, float(sample_mask[0]), shade);
}

void main() {
  uint tint_sample = uint(gl_SampleID);
  if (tint_sample == 127u) {
    discard;
  }
  sample_mask[0] = int(uint(gl_SampleMaskIn[0]));
  main_();
}
