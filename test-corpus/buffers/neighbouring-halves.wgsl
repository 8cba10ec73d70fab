// Each invocation writes one half of a word, in a buffer and in workgroup memory that is too
// large to hold each `f16` in 32 bits. The last word is not written.
// input 0: 0xaaaaaaaa 0xaaaaaaaa 0xaaaaaaaa 0xaaaaaaaa 0xaaaaaaaa
// expect: 0x46004700 0x44004500 0x40004200 0x00003c00 0xaaaaaaaa
enable f16;

@group(0) @binding(0) var<storage, read_write> out: array<f16>;
var<workgroup> tile: array<f16, 6000>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) i: u32) {
  tile[5990 + i] += f16(i);
  workgroupBarrier();
  out[i] = tile[5997 - i];
}
