//! Valid modules that are easy to refuse by mistake. Each line is one module.

use crate::{accept, refuse};

#[track_caller]
fn check(modules: &str) {
    modules.lines().map(accept).for_each(drop);
}

#[test]
fn literals_have_their_values() {
    check(
        "const_assert 0x1.8p1 == 3 && 0x.8 == 0.5 && 0X1P-2f == 0.25 && 0x1f == 31;
         const_assert 0x1p-149f > 0 && 0x1p-1074 > 0 && 0x0p99999999999 == 0 && 1e-400 == 0;
         const_assert 0x1.0000000000000000001p0 == 1 && 0x10000000000000000.0 == 0x1p64;
         const_assert 00.5f == .5 && 01e1 == 10. && 1f == 1 && 0u == 0 && 1E+2 == 100;
         const_assert 9223372036854775807 > 0 && 4294967295u > 0 && 2147483647i > 0;
         enable f16; const_assert 65504h == 0x1.ffcp15h;",
    );
}

#[test]
fn operators_bind_as_the_grammar_says() {
    check(
        "const_assert 1 + 2 * 3 == 7 && 8 - 4 - 2 == 2 && 7 % 4 * 2 == 6;
         const_assert 1--1 == 2 && --1 == 1 && -~1 == 2;
         const_assert 1 << 2 < 3 + 2 && (1 | 2 | 4) == 7 && (3 ^ 1 ^ 2) == 0;
         const_assert false || 1 == 2 || !false;",
    );
}

#[test]
fn template_lists_are_told_from_comparisons() {
    check(
        "const a = 1; const b = 2; const_assert a < b || b > a;
         const a = 1; const b = 2; const_assert select(0, 3, a < b) > (a);
         const a = 1; const b = 2; alias A = array<i32, select(2, 3, a > b)>;
         var<private> a: array<vec2<i32>,1>=array(vec2(1));
         alias A = array<i32, 1 << 1,>; alias B = array<(A), (4 >> 1)>;",
    );
}

#[test]
fn a_template_list_may_start_at_any_token() {
    for padding in 0..200 {
        accept(&format!("{} alias A = array<vec2<i32>, 2>;", ";".repeat(padding)));
        accept(&format!(
            "fn f() {{ loop {{ continuing {{ {} break if true; }} }} }}",
            ";".repeat(padding)
        ));
    }
}

#[test]
fn names_of_every_length_are_distinct() {
    let names = || (1..40).map(|length| "n".repeat(length));
    let declarations = names().map(|name| format!("const {name} = {};", name.len()));
    let checks = names().map(|name| format!("const_assert {} == {name};", name.len()));
    accept(&declarations.chain(checks).collect::<String>());
}

#[test]
fn text_as_people_save_it() {
    accept(
        "const réflexion = 1;\r\nconst 朝焼け = réflexion; // é\u{2028}const_assert 朝焼け == 1;",
    );
    accept("/* a /* nested */ comment */\u{200e}const\u{85}_a\t=\x0b1;//");
    accept("");
}

#[test]
fn declarations_come_in_any_order_and_shadow() {
    check(
        "fn f() -> S { return S(n); } struct S { a: T } alias T = i32; const n = 1;
         fn f(f: i32, i32: i32) { { let f = f + i32; } }
         const a = 1; fn f() { const a = a + 1; const_assert a == 2; } const_assert a == 1;
         fn f() { for (var i = 0; ; i++) { var i = 1.0; break; } }
         fn max() {} struct vec3 { read: u32 } fn f() { max(); _ = vec3(1).read; }",
    );
}

#[test]
fn abstract_values_take_the_type_that_they_need() {
    check(
        "const a = array(1, 2.0, 3f); const b: array<f32, 3> = a;
         const a = mat2x2(vec2(1, 2), vec2(3, 4)); const b: mat2x2f = a;
         const a = vec3(); const b: vec3u = a; const c: vec3f = a;
         fn f(i: u32) -> i32 { return array(1, 2)[i]; }
         fn f() { switch 3000000000 { case 1u, default {} } }
         const_assert u32(4000000000) == 4000000000u && bool(1e300);",
    );
}

#[test]
fn what_is_not_evaluated_cannot_fail() {
    check(
        "const_assert !(false && 1 / 0 == 0); const_assert true || array(1)[5] == 0;
         fn f(a: i32) -> i32 { let zero = 0; return a / zero; }",
    );
}

#[test]
fn control_flow_that_ends() {
    check(
        "fn f() -> i32 { loop { return 1; continuing { break if true; } } }
         fn f(a: i32) -> i32 { switch a { case 1 { return 1; } default { return 2; } } }
         fn f(a: bool) -> i32 { if a { return 1; } else if !a { return 2; } else { return 3; } }
         fn f() { loop { break; continuing { switch 1 { default { break; } } } } }
         fn f() { loop { let a = true; if a { continue; } continuing { break if a; } } }
         fn f() { loop { break; let a = 1; continuing { _ = a; } } }",
    );
}

#[test]
fn pointers_and_views() {
    check(
        "fn f() { var a = mat2x2f(); let p = &a[0]; p.x = 1; p[1] = 2; *&*p = p.yx; }
         fn f(i: i32) { var v = vec4f(); v.zy[i] = 1; v.xxy.yz += vec2f(); }
         var<workgroup> b: buffer<16>; fn f() { bufferView<vec2u>(&b, 8).x++; }
         var<workgroup> b: buffer<16>; fn g(p: ptr<workgroup, buffer<8>>) {} fn f() { g(&b); }
         override n = 1; var<workgroup> w: array<f32, n>; fn g(p: ptr<workgroup, array<f32, n>>) { g2(&w); } fn g2(p: ptr<workgroup, array<f32, (n)>>) {}",
    );
}

#[test]
fn entry_points_may_reuse_a_binding() {
    accept(
        "@group(0) @binding(0) var a: sampler; @fragment fn f() { _ = a; }
         @group(0) @binding(0) var b: sampler; @fragment fn g() { _ = b; }",
    );
}

#[test]
fn bindings_are_compared_however_many_are_shared() {
    let variables: String =
        (0..100).map(|n| format!("@group(0) @binding({}) var s{n}: sampler;", n / 3)).collect();
    let source = |a: usize, b: usize| {
        format!("{variables} fn g() {{ _ = s{a}; }} @fragment fn f() {{ g(); _ = s{b}; }}")
    };
    accept(&source(62, 64));
    assert_eq!(
        refuse(&source(63, 65))[0].message,
        "`f` uses two variables with `@group(0) @binding(21)`"
    );
}
