//! Buffers too large for a snapshot.

use tint_glsl::Options;

use crate::generate;

#[test]
fn many_buffers_of_one_wide_struct_do_not_multiply() {
    let each = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let wgsl = format!(
        "struct Wide {{ {} }} {}
        @fragment fn main() -> @location(0) u32 {{ return 0{}; }}",
        each(1024, |i| format!("m{i}: u32,")),
        each(100, |i| format!("@group(0) @binding({i}) var<storage> b{i}: Wide;")),
        each(100, |i| format!(" + b{i}.m5")),
    );
    let code = generate(&wgsl, "main", &Options::default()).unwrap().code;
    assert_eq!(code.matches("uint m1023;").count(), 64);
    assert!(code.contains("b63.m5 + b64_fs[5]"));
}
