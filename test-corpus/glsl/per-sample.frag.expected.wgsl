var<private> shade: f32;
var<private> color: vec4f;
var<private> gl_FragCoord: vec4f;
var<private> sample_mask: array<i32, 1>;

fn main_1() {
  color = vec4f(gl_FragCoord.xy, f32(sample_mask[0]), shade);
}

@fragment
fn main(@location(0) @interpolate(perspective, sample) shade_1: f32, @builtin(position) gl_FragCoord_1: vec4f, @builtin(sample_mask) gl_SampleMaskIn: u32) -> @location(0) vec4f {
  shade = shade_1;
  gl_FragCoord = gl_FragCoord_1;
  sample_mask[0] = bitcast<i32>(gl_SampleMaskIn);
  main_1();
  return color;
}
