// Names that GLSL keeps for itself or cannot spell, and names that collide once they are mended.
// flags:
// flags: --rename-all
// expect: 3 7 11 15 19 23 27

struct float { int: u32, int_: u32, gl_Position: u32 }

@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
var<private> GL_ES = 5u;
var<private> gl = 6u;

fn texture(uint: u32, a__b: u32) -> u32 { return uint + a__b; }

@compute @workgroup_size(1)
fn main() {
  let vec3 = float(1, 2, 0);
  out[0] = vec3.int + vec3.int_ + vec3.gl_Position;
  out[1] = texture(3, 4);
  out[2] = GL_ES + gl;
  var größe = 7u;
  var grüße = 8u;
  out[3] = größe + grüße;
  var _1 = 9u;
  var main = 10u;
  out[4] = _1 + main;
  var x = 11u;
  {
    let x_1 = 1u;
    let x = x + x_1;
    out[5] = x + 11;
  }
  var gl = 13u;
  var float = 14u;
  let lessThan = vec2(gl, float) < vec2(float, gl);
  out[6] = select(0, gl + float, lessThan.x);
}
