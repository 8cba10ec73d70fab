//! SPIR-V that is read and written again asks for `Float16` only if it needs to.

use tint_rs::Module;
use tint_rs::spirv::Capability;

fn needs_float16(statement: &str) -> bool {
    let wgsl = format!(
        "enable f16;
        @group(0) @binding(0) var<storage, read_write> h: array<f16, 2>;
        @compute @workgroup_size(1) fn main() {{ {statement} }}"
    );
    let first = Module::from_wgsl(&wgsl).unwrap().to_spirv(&Default::default()).unwrap();
    let second = Module::from_spirv(&first.to_bytes()).unwrap().to_spirv(&Default::default());
    second.unwrap().capabilities.contains(Capability::Float16)
}

#[test]
fn arithmetic_and_constants_need_it() {
    assert!(needs_float16("h[0] *= h[1];"));
    assert!(needs_float16("h[0] = 1;"));
}

#[test]
fn storage_and_conversion_do_not() {
    assert!(!needs_float16("h[0] = f16(f32(h[1]) * 2);"));
}
