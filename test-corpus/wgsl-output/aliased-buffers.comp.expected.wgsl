@group(0) @binding(0) var<storage, read_write> Words: array<atomic<u32>>;

@compute @workgroup_size(1)
fn main() {
  let _1 = atomicLoad(&Words[2]);
  atomicStore(&Words[0], _1 * atomicLoad(&Words[3]));
  atomicStore(&Words[1], 1075838976u);
  atomicAdd(&Words[4], 1u);
  atomicStore(&Words[u32(i32(arrayLength(&Words) * 4u / 4u) - 1)], bitcast<u32>(bitcast<f32>(atomicLoad(&Words[1]))));
}
