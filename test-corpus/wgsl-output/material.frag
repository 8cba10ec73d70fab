// Samplers are split off, a shadow map becomes a depth texture, and a discard in a helper stops loops.
// flags: --glsl-version 460
// flags: --format wgsl
#version 450
layout(set = 1, binding = 0) uniform sampler2DArray albedo;
layout(set = 1, binding = 1) uniform sampler2DShadow shadows;
layout(push_constant) uniform Material { layout(offset = 64) float cutoff; float stride; };
layout(location = 0) in vec3 uv;
layout(location = 1) flat in int taps;
layout(location = 2) in mat2 spread;
layout(location = 0) out vec4 color;

vec4 opaque_texel() {
  vec4 texel = texture(albedo, uv);
  if (texel.a < cutoff || stride <= 0.0) discard;
  return texel;
}

void main() {
  color = opaque_texel();
  for (float at = 0.0; at < float(taps); at += stride) {
    color.rgb *= texture(shadows, vec3(spread * vec2(at), uv.z));
  }
}
