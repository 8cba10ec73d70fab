//! The rule that keeps constant division by zero and its kin out of the output.

use tint_ir::{Builder, InstId, Op};
use tint_passes::{Rewrite, fold, rewrite};

use crate::{function_text, read, verifying};

/// Folds `body` after making every `let` but `r` a constant, as if it were an override.
fn check(body: &str) -> String {
    let mut module = read(&format!(
        "@group(0) @binding(0) var<storage> data: array<i32>;
         fn f(x: i32, v: vec2i, y: f32) {{ {body} }}"
    ));
    let substitute = |b: &mut Builder<'_>, inst: InstId| match b.function.definition(inst.into()) {
        Some((Op::Let, &[value])) if is_input(b, inst) => Ok(Rewrite::Replace(value)),
        _ => Ok(Rewrite::Keep),
    };
    rewrite(&mut module, |_| true, substitute).unwrap();
    let pass = |module: &mut _| rewrite(module, |_| true, |b, inst| Ok(fold(b, inst)));
    verifying().lower("fold", &mut module, pass).unwrap();
    let text = function_text(&module, "f").unwrap();
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    lines[1..lines.len() - 2].join("\n")
}

fn is_input(b: &Builder<'_>, inst: InstId) -> bool {
    b.function.name_of(inst).is_some_and(|name| &b.module.symbols[name] != "r")
}

#[test]
fn integers_get_their_run_time_results() {
    let body = "let zero = 0; let least = -2147483647 - 1; let wide = 33u;
                let r = vec4(7 / zero, least / -1, least - 1, 1i << wide);";
    insta::assert_snapshot!(check(body), @r"%r: vec4<i32> = let vec4<i32>(7i, -2147483648i, 2147483647i, 2i)");
}

#[test]
fn a_constant_divisor_or_shift_count_is_brought_into_range() {
    let body = "let divisor = vec2(0, 3); let wide = 33u; let r = (v % divisor) + (x >> wide);";
    insta::assert_snapshot!(check(body), @r"
    %1: vec2<i32> = remainder %v, vec2<i32>(1i, 3i)
    %2: i32 = shift_right %x, 1u
    %3: vec2<i32> = add %1, %2
    %r: vec2<i32> = let %3
    ");
}

#[test]
fn dividing_by_zero_gives_the_dividend_and_no_remainder() {
    insta::assert_snapshot!(check("let zero = 0; let r = vec3(v / zero, x % zero);"), @r"
    %1: vec3<i32> = construct %v, 0i
    %r: vec3<i32> = let %1
    ");
}

#[test]
fn a_constant_index_is_brought_into_range() {
    insta::assert_snapshot!(check("let i = -1; let r = v[i] + data[i];"), @r"
    %1: i32 = extract %v, 1u
    %2: i32 = opaque -1i
    %3: ptr<storage, i32, read> = access @data, %2
    %4: i32 = load %3
    %5: i32 = add %1, %4
    %r: i32 = let %5
    ");
}

#[test]
fn floats_fold_only_when_exact_and_are_otherwise_left_to_the_gpu() {
    let body = "let big = 1e38; let zero = 0.0; let r = vec3(zero + 1.5, big * 10, y / zero);";
    insta::assert_snapshot!(check(body), @r"
    %1: f32 = opaque 1e38f
    %2: f32 = multiply %1, 10.0f
    %3: f32 = opaque 0.0f
    %4: f32 = divide %y, %3
    %5: vec3<f32> = construct 1.5f, %2, %4
    %r: vec3<f32> = let %5
    ");
}
