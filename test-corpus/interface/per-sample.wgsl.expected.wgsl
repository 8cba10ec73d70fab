enable primitive_index;

struct Out {
  @location(0) color: vec4f,
  @builtin(sample_mask) mask: u32,
  @builtin(frag_depth, greater) depth: f32,
}

@fragment
fn main(@builtin(position) position: vec4f, @builtin(sample_index) sample: u32, @builtin(sample_mask) mask: u32, @builtin(primitive_index) primitive: u32, @location(0) @interpolate(linear, sample) color: vec4f) -> Out {
  return Out(color, mask & (primitive << sample), position.z * 2.0);
}
