// The literal must not exceed the largest float, or glslang reads it as infinity.
// expect: 0x7F7FFFFF 0xFF7FFFFF

@group(0) @binding(0) var<storage, read_write> result: vec2f;

@compute @workgroup_size(1)
fn main() {
    result = vec2(0x1.fffffep+127, -0x1.fffffep+127);
}
