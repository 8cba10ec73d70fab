//! Buffers too large for a snapshot.

use tint_glsl::Options;

use crate::generate;

/// A shader with `count` buffers of one struct with 1,024 members, and a `statement` for each.
fn wide_buffers(count: usize, statement: fn(usize) -> String) -> Result<String, String> {
    let each = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let wgsl = format!(
        "struct Wide {{ {} }} var<private> copy: Wide; {}
        @compute @workgroup_size(1) fn main() {{ {} }}",
        each(1024, |i| format!("m{i}: u32,")),
        each(count, |i| format!("@group(0) @binding({i}) var<storage> b{i}: Wide;")),
        each(count, statement),
    );
    generate(&wgsl, "main", &Options::default()).map(|shader| shader.code)
}

#[test]
fn only_so_many_blocks_spell_out_their_members() {
    let code = wide_buffers(100, |i| format!("copy.m0 = b{i}.m5;")).unwrap();
    assert!(code.contains("copy.m0 = b63.m5;\n  copy.m0 = b64[5];"));
}

#[test]
fn too_many_whole_copies_are_refused() {
    let refusal = wide_buffers(200, |i| format!("copy = b{i};")).unwrap_err();
    assert!(refusal.contains("member by member, and the limit is 131072"), "{refusal}");
}
