//! The scalars beyond WebGPU: what allows them, what they need, and who refuses them.

use crate::folder::Folder;

/// A compute shader whose fifth line is `statement`.
fn project(members: &str, statement: &str) -> Folder {
    let folder = Folder::new();
    let shader = format!(
        "#version 450
        #extension GL_EXT_shader_explicit_arithmetic_types : require
        layout(binding = 0) buffer Data {{ int n; {members} }};
        void main() {{
            {statement}
        }}"
    );
    folder.write("a.comp", shader);
    folder
}

fn capabilities(members: &str, statement: &str) -> Vec<String> {
    let assembly = project(members, statement).ok("a.comp --format spvasm");
    let names = assembly.lines().filter_map(|line| line.trim().strip_prefix("OpCapability "));
    names.filter(|&name| name != "Shader").map(String::from).collect()
}

#[test]
fn spirv_declares_only_what_is_used() {
    assert_eq!(capabilities("int64_t a;", "a += n;"), ["Int64"]);
    assert_eq!(capabilities("", "n = int(double(n) / 3);"), ["Float64"]);
    assert_eq!(capabilities("", "n = int16_t(n) >> 1;"), ["Int16"]);
    assert_eq!(capabilities("int8_t a;", "n = a;"), ["StorageBuffer8BitAccess"]);
}

#[test]
fn a_target_refuses_64_bits_where_they_are_used() {
    let folder = project("double a;", "n = int(a);");
    for target in ["wgsl", "glsl", "hlsl --hlsl-model 5.1"] {
        let error = folder.fails(&format!("a.comp --format {target}"));
        assert!(error.contains("has no 64-bit floats") && error.contains("a.comp:5:"), "{error}");
    }
}

#[test]
fn an_untouched_member_of_64_bits_only_takes_room() {
    let wgsl = project("double a; int b;", "b = 7;").ok("a.comp --format wgsl");
    assert!(wgsl.contains("[4] = 7u;"), "{wgsl}");
}

#[test]
fn reflection_describes_them() {
    let json = project("uint8_t a; int64_t b;", "b = a;").ok("a.comp --format none --reflect -");
    assert!(json.contains("\"u8\"") && json.contains("\"i64\""), "{json}");
}

#[test]
fn wgsl_has_them_only_with_an_option() {
    let folder = Folder::new();
    folder.write(
        "a.wgsl",
        "enable wgpu_int64;
        @group(0) @binding(0) var<storage, read_write> a: u64;
        @compute @workgroup_size(1) fn main() { a += 0x100000000lu; }",
    );
    assert!(folder.fails("a.wgsl --format spvasm").contains("--wgpu-extensions"));
    assert!(folder.ok("a.wgsl --format spvasm --wgpu-extensions").contains("4294967296"));
}
