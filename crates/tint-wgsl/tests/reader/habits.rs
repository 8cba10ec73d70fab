//! Notes for people who come from GLSL.

use tint_wgsl::Options;

use crate::{read, refuse};

/// The first error of `wrong` ends with a note that holds `advice`, and `right` follows it.
fn check(wrong: &str, advice: &str, right: &str) {
    let notes = refuse(wrong).remove(0).notes;
    assert!(notes.last().is_some_and(|note| note.contains(advice)), "{wrong}\n{notes:?}");
    assert!(read(right, &Options::default()).is_ok(), "{right}");
}

fn check_body(wrong: &str, advice: &str, right: &str) {
    let function = |body| format!("fn f(a: f32, b: f32) {{ {body} }}");
    check(&function(wrong), advice, &function(right));
}

#[test]
fn the_type_comes_after_the_name() {
    check_body("float x = a;", "`var x: f32`", "var x: f32 = a;");
    check_body("vec3 é;", "`var é: vec3f`", "var é: vec3f;");
    check_body("f32 x, y;", "`var x: f32`", "var x: f32;");
    check_body("const int n = 2;", "`const n: i32`", "const n: i32 = 2;");
    check_body("for (int i = 0; i < 2; i++) {}", "`var i: i32`", "for (var i: i32;;) { break; }");
    check("fn f(mat4 m, uint n) {}", "`m: mat4x4f`", "fn f(m: mat4x4f) {}");
    check("struct S { vec2 uv; }", "`uv: vec2f`", "struct S { uv: vec2f }");
    check("float t;", "`var<private> t: f32`", "var<private> t: f32;");
    check("float g() { return 1.; }", "`fn g(…) -> f32`", "fn g() -> f32 { return 1.; }");
    check("void main() {}", "`fn main(…)`", "fn main() {}");
}

#[test]
fn functions_that_differ() {
    check_body("_ = mod(a, b);", "a - b * floor(a / b)", "_ = a - b * floor(a / b);");
    check_body("_ = atan(a, b);", "atan2(y, x)", "_ = atan2(a, b);");
    check_body("_ = floatBitsToUint(a);", "bitcast<u32>", "_ = bitcast<u32>(a);");
}

#[test]
fn the_interface() {
    let right = "@fragment fn f(@builtin(position) p: vec4f) {}";
    check("@fragment fn f() { _ = gl_FragCoord; }", "`@builtin(position)`", right);
    check("layout(location = 0) in vec4 p;", "parameters and result", right);
    check("uniform vec4 u;", "var<uniform>", "@group(0) @binding(0) var<uniform> u: vec4f;");
}

#[test]
fn sampling_in_a_vertex_shader() {
    let shader = |call| {
        format!(
            "@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
             @vertex fn v() -> @builtin(position) vec4f {{ return {call}; }}"
        )
    };
    let right = shader("textureSampleLevel(t, s, vec2f(), 0)");
    check(&shader("textureSample(t, s, vec2f())"), "`textureSampleLevel`", &right);
}

#[test]
fn other_faults_get_no_such_note() {
    for source in [
        "fn f() { let mod = 1; }",
        "fn f() { a b; }",
        "var a: f32 var b: f32;",
        "const a: bool\nconst b = 1;",
    ] {
        assert_eq!(refuse(source)[0].notes, [""; 0], "{source}");
    }
}
