struct Words_1 {
  word: u32,
}

@group(0) @binding(0) var<storage, read_write> Words: Words_1;
@group(0) @binding(1) var<storage> Bytes: array<u32, 1>;

@compute @workgroup_size(1)
fn main() {
  var byte = (Bytes[0] >> 0u) & 255u;
  Words.word = byte;
}
