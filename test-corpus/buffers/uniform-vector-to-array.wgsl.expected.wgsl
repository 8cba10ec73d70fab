struct Inputs {
  tight: array<u32, 4>,
  read: u32,
  written: u32,
}

@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;
@group(0) @binding(1) var<uniform> inputs: Inputs;
@group(0) @binding(2) var<uniform> vector: vec4u;

@compute @workgroup_size(1)
fn main() {
  var a = array<u32, 4>();
  for (var i = 0; i < 4; i++) {
    a[i] = vector[i];
  }
  a[inputs.written] = 3u;
  out[0] = a[inputs.read];
  out[1] = a[2];
  var b = inputs.tight;
  b[inputs.written] = 4u;
  out[2] = b[inputs.read];
  out[3] = b[2];
  var c = array<u32, 4>();
  for (var i = 0; i < 4; i++) {
    c[i] = (vector * 1u)[i];
  }
  c[inputs.written] = 5u;
  out[4] = c[inputs.read];
}
