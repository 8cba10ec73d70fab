struct float {
  int: u32,
  int_: u32,
  gl_Position: u32,
}

@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
var<private> GL_ES: u32 = 5u;
var<private> gl: u32 = 6u;

fn texture(uint: u32, a_b: u32) -> u32 {
  return uint + a_b;
}

@compute @workgroup_size(1)
fn main() {
  let vec3_ = float(1u, 2u, 0u);
  out[0] = vec3_.int + vec3_.int_ + vec3_.gl_Position;
  out[1] = texture(3u, 4u);
  out[2] = GL_ES + gl;
  var gr_e = 7u;
  var gr_e_1 = 8u;
  out[3] = gr_e + gr_e_1;
  var v_1 = 9u;
  var main_1 = 10u;
  out[4] = v_1 + main_1;
  var x = 11u;
  let x_1 = 1u;
  let x_2 = x + x_1;
  out[5] = x_2 + 11u;
  var gl_1 = 13u;
  var float_1 = 14u;
  let lessThan = vec2u(gl_1, float_1) < vec2u(float_1, gl_1);
  out[6] = select(0u, gl_1 + float_1, lessThan.x);
}
