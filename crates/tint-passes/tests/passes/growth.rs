//! Inputs that would make a careless pass explode. Size is counted in instructions and operands
//! ever made, which bounds both time and memory.

use tint_ir::{Inlining, MAX_NESTING, Module, Op};
use tint_passes::{ArgumentRules, Inline, legalize_arguments, optimize, tighten};

use crate::{read, run, verifying};

const MAIN: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
                    @compute @workgroup_size(1) fn main()";

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

fn size(module: &Module) -> usize {
    module.functions.values().map(|it| it.inst_count() + it.mentioned().len()).sum()
}

fn optimized(wgsl: &str, inline: Inline) -> Module {
    let mut module = read(wgsl);
    optimize(&mut module, &mut verifying(), inline).unwrap();
    tighten(&mut module, &mut verifying()).unwrap();
    module
}

#[track_caller]
fn assert_linear(shader: impl Fn(usize) -> String) {
    let [small, large] = [30, 300].map(|n| size(&optimized(&shader(n), Inline::ByCost)));
    assert!(large <= small * 15, "ten times the input took the size from {small} to {large}");
}

/// Declares `count` variables, runs `body`, and reads them all.
fn with_variables(count: usize, body: &str) -> String {
    let declare = each(count, |i| format!("var v{i} = out[0];"));
    format!("{MAIN} {{ {declare} {body} {} }}", each(count, |i| format!("out[1] += v{i};")))
}

#[test]
fn many_ifs_with_a_variable_each() {
    assert_linear(|n| with_variables(n, &each(n, |i| format!("if out[2] > {i} {{ v{i}++; }}"))));
}

#[test]
fn many_cases_with_a_variable_each() {
    let cases = |n| each(n, |i| format!("case {i} {{ v{i}++; }}"));
    assert_linear(|n| with_variables(n, &format!("switch out[2] {{ {} default {{}} }}", cases(n))));
}

#[test]
fn a_chain_of_else_ifs_with_a_variable_each() {
    let chain = |n| each(n / 3, |i| format!("if out[2] == {i} {{ v{i} = out[3]; }} else "));
    assert_linear(|n| with_variables(n / 3, &format!("{} {{}}", chain(n))));
}

#[test]
fn many_variables_set_deep_within_ifs() {
    let nest = |n| {
        let (open, close) = (each(n / 5, |i| format!("if out[2] > {i} {{")), "}".repeat(n / 5));
        format!("{open} {} {close}", each(n, |i| format!("v{i} = out[3];")))
    };
    assert_linear(|n| with_variables(n, &nest(n)));
}

#[test]
fn many_continues_with_a_variable_each() {
    let steps = |n| each(n, |i| format!("v{i}++; if out[2] > v{i} {{ continue; }}"));
    assert_linear(|n| with_variables(n, &format!("while out[3] > 0 {{ {} }}", steps(n))));
}

#[test]
fn a_long_chain_of_calls() {
    let link = |i| format!("fn f{}(x: u32) -> u32 {{ return f{i}(x * x + 1); }}", i + 1);
    let first = "fn f0(x: u32) -> u32 { return x; }";
    assert_linear(|n| format!("{first} {} {MAIN} {{ out[0] = f{n}(out[1]); }}", each(n, link)));
}

#[test]
fn a_doubling_call_tree_is_inlined_only_within_the_budget() {
    let level = |i| format!("fn f{}() {{ f{i}(); f{i}(); }}", i + 1);
    let mut module =
        read(&format!("fn f0() {{ out[0]++; }} {} {MAIN} {{ f60(); }}", each(60, level)));
    run(&mut module, "inline-all, dead-functions");
    assert!(module.functions.len() > 1 && size(&module) < 200_000, "{}", size(&module));
}

#[test]
fn inlining_keeps_within_the_nesting_limit() {
    let link = |i| format!("fn f{}() {{ if out[0] > {i} {{ f{i}(); }} }}", i + 1);
    let count = MAX_NESTING + 50;
    let wgsl = format!("fn f0() {{ out[0]++; }} {} {MAIN} {{ f{count}(); }}", each(count, link));
    let module = optimized(&wgsl, Inline::Exhaustive);
    assert_eq!(module.functions.len(), 2);
    for function in module.functions.values() {
        assert!(function.walk().all(|inst| function.ancestors(inst).count() < MAX_NESTING));
    }
}

#[test]
fn a_function_that_asks_not_to_be_inlined_is_not() {
    let mut module = read(&format!("fn f() {{ out[0]++; }} {MAIN} {{ f(); }}"));
    module.functions.values_mut().for_each(|function| function.inlining = Inlining::Never);
    optimize(&mut module, &mut verifying(), Inline::Exhaustive).unwrap();
    let main = &module.functions[module.entry_points[0].function];
    assert!(main.walk().any(|inst| matches!(main.op(inst), Op::Call(_))));
}

#[test]
fn too_many_combinations_of_pointers_are_refused() {
    let list = |last: &str| each(23, |i| format!("p{}, ", i + 1)) + last;
    let params = each(24, |i| format!("p{i}: ptr<storage, u32>, "));
    let level =
        |i| format!("fn f{}({params}) {{ f{i}({}); f{i}({}); }}", i + 1, list("&a"), list("&b"));
    let mut module = read(&format!(
        "@group(1) @binding(0) var<storage> a: u32; @group(1) @binding(1) var<storage> b: u32;
         fn f0({params}) {{}} {} {MAIN} {{ f24({}); }}",
        each(24, level),
        "&a, ".repeat(24),
    ));
    let error = legalize_arguments(&mut module, ArgumentRules::INOUT).unwrap_err();
    assert_eq!(error.message, "the shader passes too many combinations of pointers and textures");
}
