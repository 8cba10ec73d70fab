struct FragmentOutput {
  @location(1) normal: vec4f,
  @location(2) albedo: vec4f,
}

@fragment
fn main() -> FragmentOutput {
  return FragmentOutput(vec4f(1.0), vec4f(2.0));
}
