//! Uniformity and alias analysis.

use insta::assert_snapshot;

use crate::{accept, check, refuse};

const PRELUDE: &str = "enable subgroups;
var<private> varies: i32;
@group(0) @binding(0) var<uniform> same: i32;
var<workgroup> cells: array<i32, 4>;
fn needs(x: i32) { if x > 0 { workgroupBarrier(); } }
fn needs_contents(p: ptr<function, i32>) { needs(*p); }
fn copy(to: ptr<function, i32>, source: ptr<function, i32>) { *to = *source; }
fn first(a: i32, b: i32) -> i32 { return a; }
fn fetch(p: ptr<workgroup, i32>) -> i32 { return workgroupUniformLoad(p); }
";

/// Asserts that `source` is valid, or else that it is refused in words that include `reason`.
#[track_caller]
fn expect(source: &str, is_valid: bool, reason: &str) {
    if is_valid {
        accept(source);
    } else {
        assert!(refuse(source).iter().any(|error| error.message.contains(reason)), "{source}");
    }
}

/// Each line is a function body, marked `+` if it is uniform enough and `-` if it is not.
#[track_caller]
fn uniformity(cases: &str) {
    for (mark, body) in cases.lines().filter_map(|line| line.trim().split_once(' ')) {
        let source = format!("{PRELUDE}fn f() {{ var x = 0; var y = 0; {body} }}");
        expect(&source, mark == "+", "uniform");
    }
}

#[test]
fn control_flow() {
    uniformity(
        "+ if same > 0 { workgroupBarrier(); }
        - if varies > 0 { workgroupBarrier(); }
        + if varies > 0 { x = 1; } workgroupBarrier();
        - if varies > 0 { return; } workgroupBarrier();
        + if varies > 0 { discard; } _ = dpdx(1.0);
        + return; if varies > 0 { workgroupBarrier(); }
        + switch varies { case 0 { break; } default {} } workgroupBarrier();
        - switch varies { case 0 { return; } default {} } workgroupBarrier();
        - _ = varies > 0 && dpdx(1.0) > 0;
        + _ = dpdx(1.0) > 0 && varies > 0;
        - if false && varies > 0 { workgroupBarrier(); }
        - loop { workgroupBarrier(); if varies > 0 { break; } }
        + loop { if varies > 0 { break; } } workgroupBarrier();
        - loop { if varies > 0 { break; } if same > 0 { return; } } workgroupBarrier();
        + loop { workgroupBarrier(); if varies > 0 { break; } return; }
        - loop { workgroupBarrier(); continuing { break if varies > 0; } }
        - for (; x < 4; x++) { workgroupBarrier(); if varies > 0 { continue; } }",
    );
}

#[test]
fn the_branches_of_a_long_chain_do_not_reach_one_another() {
    let chain = "else if same > 1 {} ".repeat(120);
    uniformity(&format!(
        "+ if same > 0 {{ x = varies; }} {chain} else if same > 2 {{ needs(x); }}
        + if same > 0 {{ if varies > 0 {{ return; }} }} {chain} else if same > 2 {{ needs(0); }}
        - if varies > 0 {{}} {chain} else if same > 2 {{ needs(0); }}"
    ));
}

#[test]
fn variables() {
    uniformity(
        "- x = varies; needs(x);
        + x = varies; x = same; needs(x);
        - x = varies; if same > 0 { x = 0; } needs(x);
        + x = varies; if same > 0 { x = 0; } else { x = 1; } needs(x);
        + if same > 0 { x = varies; return; } needs(x);
        + if same > 0 { x = varies; } else { needs(x); }
        - if varies > 0 { x = 1; } needs(x);
        - var a = array(varies, 0); a[0] = 0; needs(a[1]);
        - var a = array(0, 0); a[varies] = 1; needs(a[0]);
        + x = varies; let p = &x; *p = 0; needs(x);
        - var a = array(0, 1); x = varies; let p = &a[x]; x = 0; needs(*p);
        - while same > 0 { needs(x); x = y; y = varies; }
        + while same > 0 { needs(x); if same > 1 { x = varies; break; } }
        - while same > 0 { needs(x); if same > 1 { x = varies; continue; } x = 0; }
        - loop { x = varies; if same > 0 { x = 0; break; } break; } needs(x);
        - x = varies; loop { if same > 0 { break; } x = 0; if same > 1 { break; } } needs(x);
        + x = varies; loop { x = 0; if same > 0 { break; } x = varies; } needs(x);
        + switch same { case 0 { x = varies; } default { needs(x); } }",
    );
}

#[test]
fn calls() {
    uniformity(
        "+ needs(first(same, varies));
        - needs(first(varies, same));
        - if varies > 0 { needs(0); }
        - x = varies; needs_contents(&x);
        + x = varies; copy(&x, &y); needs_contents(&x);
        - y = varies; copy(&x, &y); needs(x);
        - if varies > 0 { copy(&x, &y); } needs(x);
        - var a = array(0, varies); copy(&a[0], &y); needs(a[1]);
        + needs(fetch(&cells[same]));
        - _ = fetch(&cells[varies]);
        - needs(cells[0]);",
    );
}

#[test]
fn sources_pass_through_many_pointer_parameters() {
    let list = |item: fn(usize) -> String| (0..100).map(item).collect::<String>();
    let shift = format!(
        "fn shift({}) {{ {} }}",
        list(|i| format!("p{i}: ptr<function, i32>,")),
        list(|i| format!("*p{i} += *p{};", i.saturating_sub(1))),
    );
    let (variables, pointers) = (list(|i| format!("var v{i} = 0;")), list(|i| format!("&v{i},")));
    for (checked, is_valid) in [(69, true), (70, false), (99, false)] {
        let body = format!("{variables} v70 = varies; shift({pointers}); needs(v{checked});");
        expect(&format!("{PRELUDE}{shift} fn f() {{ {body} }}"), is_valid, "uniform");
    }
}

#[test]
fn subgroups() {
    uniformity(
        "+ if subgroupAdd(1) > 0 { _ = subgroupElect(); }
        - if subgroupAdd(1) > 0 { workgroupBarrier(); }
        - if subgroupElect() { _ = subgroupElect(); }
        + _ = subgroupShuffle(1, varies);
        - _ = subgroupShuffleXor(1, u32(varies));",
    );
}

#[test]
fn the_nearest_filter_applies() {
    uniformity(
        "+ @diagnostic(off, derivative_uniformity) if varies > 0 { _ = dpdx(1.0); }
        - @diagnostic(off, subgroup_uniformity) if varies > 0 { _ = dpdx(1.0); }
        - if varies > 0 { @diagnostic(off, derivative_uniformity) {} _ = dpdx(1.0); }
        - @diagnostic(off, derivative_uniformity) if varies > 0 { workgroupBarrier(); }
        - @diagnostic(off, derivative_uniformity) if varies > 0 @diagnostic(error, derivative_uniformity) { _ = dpdx(1.0); }",
    );
}

#[test]
fn a_failure_gives_its_reasons() {
    assert_snapshot!(check(
        "diagnostic(warning, derivative_uniformity);
fn edge(x: f32) -> f32 { return fwidth(x); }
fn halve(x: f32) -> f32 { return x / 2; }
@fragment fn main(@location(0) alpha: f32) {
  var level = 0.0;
  level = halve(alpha);
  if level > 0.5 { return; }
  _ = edge(level);
}"
    ), @r"
    warning: `edge` must only be called from uniform control flow
      ┌─ test.wgsl:8:7
      │
    2 │ fn edge(x: f32) -> f32 { return fwidth(x); }
      │                                 --------- `edge` leads to this `fwidth`, which needs uniformity
    3 │ fn halve(x: f32) -> f32 { return x / 2; }
    4 │ @fragment fn main(@location(0) alpha: f32) {
      │                                ----- the input `alpha` may differ between invocations
    5 │   var level = 0.0;
    6 │   level = halve(alpha);
      │   --------------------
      │   │       │
      │   │       `halve` passes a non-uniform value on
      │   `level` becomes non-uniform here
    7 │   if level > 0.5 { return; }
      │      ----------- control flow depends on a non-uniform value here
    8 │   _ = edge(level);
      │       ^^^^^^^^^^^
      │
      = `diagnostic(off, derivative_uniformity)` turns this check off
    ");
    assert_snapshot!(check(
        "var<workgroup> count: u32;
fn wait(n: u32) { for (var i = 0u; i < n; i++) { workgroupBarrier(); } }
fn f() { wait(count); }"
    ), @r"
    error: argument 1 of `wait` must be uniform
      ┌─ test.wgsl:3:10
      │
    2 │ fn wait(n: u32) { for (var i = 0u; i < n; i++) { workgroupBarrier(); } }
      │                                                  ------------------ `wait` leads to this `workgroupBarrier`, which needs uniformity
    3 │ fn f() { wait(count); }
      │          ^^^^^^^^^^^
      │               │
      │               `count` can be written, so invocations may read different values
    ");
}

#[test]
fn aliasing() {
    let prelude = "var<private> g: array<i32, 2>;
        fn both(a: ptr<function, i32>, b: ptr<function, i32>) { *a = *b; }
        fn reads(a: ptr<function, i32>, b: ptr<function, i32>) { _ = *a + *b; }
        fn ignores(a: ptr<function, i32>, b: ptr<function, i32>) { *a = 0; }
        fn forwards(a: ptr<function, i32>, b: ptr<function, i32>) { return; both(b, a); }
        fn clear() { g[0] = 0; }
        fn peek(p: ptr<private, i32>) { _ = *p + g[0]; }
        fn peek_and_clear(p: ptr<private, i32>) { _ = *p; clear(); }";
    for (is_valid, body) in [
        (true, "var y = 0; both(&x, &y);"),
        (false, "both(&x, &x);"),
        (false, "var a = array(0, 0); let p = &a[1]; both(&a[0], p);"),
        (true, "reads(&x, &x); ignores(&x, &x);"),
        (false, "return; forwards(&x, &x);"),
        (true, "peek(&g[1]);"),
        (false, "peek_and_clear(&g[1]);"),
    ] {
        expect(&format!("{prelude} fn f() {{ var x = 0; {body} }}"), is_valid, "two ways");
    }
}

#[test]
fn an_alias_error_shows_both_routes() {
    assert_snapshot!(check(
        "var<private> total: i32;
fn add(amount: ptr<private, i32>) { total += *amount; }
fn f() { add(&total); }"
    ), @r"
    error: this call gives `add` two ways to reach `total`
      ┌─ test.wgsl:3:10
      │
    1 │ var<private> total: i32;
      │              ----- `add` or a function that it calls writes this directly
    2 │ fn add(amount: ptr<private, i32>) { total += *amount; }
      │        ------ it reads through `amount`
    3 │ fn f() { add(&total); }
      │          ^^^^^^^^^^^
      │
      = memory that a function writes must not also be reached by another name
    ");
}
