enable f16;

struct Results_1 {
  result: f32,
}

@group(0) @binding(0) var<storage, read_write> Results: Results_1;

@compute @workgroup_size(1)
fn main() {
  Results.result = f32(f16(Results.result + 5.0));
}
