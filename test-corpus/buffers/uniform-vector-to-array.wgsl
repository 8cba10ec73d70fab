// A vector in a uniform buffer is copied into an array by a loop: the source's, and our own for
// an array of scalars. The arrays are then indexed at run time, so that they stay in memory.
// input 2: 5 7 9 11
// input 1: 15 17 19 21 1 2 0 0
// expect: 7 3 17 4 7
struct Inputs { tight: array<u32, 4>, read: u32, written: u32 }
@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<uniform> inputs: Inputs;
@group(0) @binding(2) var<uniform> vector: vec4u;

@compute @workgroup_size(1)
fn main() {
  var a: array<u32, 4>;
  for (var i = 0; i < 4; i++) { a[i] = vector[i]; }
  a[inputs.written] = 3;
  out[0] = a[inputs.read];
  out[1] = a[2];

  var b = inputs.tight;
  b[inputs.written] = 4;
  out[2] = b[inputs.read];
  out[3] = b[2];

  var c: array<u32, 4>;
  for (var i = 0; i < 4; i++) { c[i] = (vector * 1)[i]; }
  c[inputs.written] = 5;
  out[4] = c[inputs.read];
}
