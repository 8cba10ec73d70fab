//! Input up to a limit is read on a small stack, and input past it is refused by name.

use tint_ir::{MAX_NESTING, Op};
use tint_wgsl::limits::*;

use crate::{accept, refuse};

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}

/// Checks that `source(limit)` is valid and that larger ones are not, and gives the message.
#[track_caller]
fn check(limit: usize, source: impl Fn(usize) -> String) -> String {
    accept(&source(limit));
    assert_eq!(refuse(&source(limit + 1))[0].message, refuse(&source(limit * 3))[0].message);
    refuse(&source(limit + 1)).remove(0).message
}

fn nest(open: &str, middle: &str, close: &str, depth: usize) -> String {
    [open.repeat(depth), middle.to_owned(), close.repeat(depth)].concat()
}

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[test]
fn nested_expressions() {
    on_small_stack(|| {
        for (open, close) in [("(", ")"), ("-", ""), ("abs(", ")"), ("v[", "]"), ("a + a * (", ")")]
        {
            let source = |depth| {
                format!("fn f(a: i32, v: vec2i) {{ _ = {}; }}", nest(open, "a", close, depth))
            };
            let message = check(MAX_EXPRESSION_NESTING as usize, source);
            assert_eq!(message, "this expression is nested too deeply: the limit is 256 levels");
        }
    });
}

#[test]
fn nested_statements() {
    on_small_stack(|| {
        let shapes = [
            ("{", "}"),
            ("if a {} else if a {", "}"),
            ("for (; a;) {", "}"),
            ("switch 1 { default {", "} }"),
        ];
        let deepest =
            format!("_ = dpdx({});", nest("(", "1.0", ")", MAX_EXPRESSION_NESTING as usize - 1));
        for (open, close) in shapes {
            let source =
                |depth| format!("fn f(a: bool) {{ {} }}", nest(open, &deepest, close, depth - 1));
            let message = check(MAX_STATEMENT_NESTING as usize, source);
            assert_eq!(message, "this block is nested too deeply: the limit is 160 levels");
        }
    });
}

#[test]
fn short_circuits_within_deep_statements() {
    on_small_stack(|| {
        let condition = nest("a && (", "a", ")", MAX_EXPRESSION_NESTING as usize);
        let body = nest("if a {", &format!("_ = {condition};"), "}", 150);
        let errors = refuse(&format!("fn f(a: bool) {{ {body} }}"));
        assert!(errors[0].message.ends_with(&format!("the limit is {MAX_NESTING} levels")));
    });
}

#[test]
fn length_is_not_nesting() {
    on_small_stack(|| {
        const LONG: usize = 20_000;
        accept(&format!("fn f(a: f32) -> f32 {{ return a{}; }}", " + a".repeat(LONG)));
        accept(&format!("fn f(a: bool) -> bool {{ return a{}; }}", " && a".repeat(LONG)));
        accept(&format!("fn f(v: vec2f) -> vec2f {{ return v{}; }}", ".yx".repeat(LONG)));
        let constants = list(LONG, |n| format!("const c{n} = c{} + 1;", n + 1));
        accept(&format!("{constants} const c{LONG} = 0; const_assert c0 == {LONG};"));
    });
}

#[test]
fn long_else_if_chains_stay_shallow() {
    on_small_stack(|| {
        for (length, end) in
            [(127, ""), (128, ""), (127, "else { return 0; }"), (5000, "else { return 0; }")]
        {
            let chain = list(length - 1, |n| format!(" else if i == {n} {{ return {n}; }}"));
            let after = if end.is_empty() { "return 0;" } else { "" };
            let module = accept(&format!(
                "fn f(i: i32) -> i32 {{ if i < 0 {{ return 0; }}{chain} {end} {after} }}"
            ));
            let function = module.functions.values().next().unwrap();
            let returns = function.walk().filter(|&inst| function.op(inst) == Op::Return);
            assert_eq!(returns.count(), length + 1);
            assert!(function.walk().all(|inst| function.ancestors(inst).count() <= 129));
        }
    });
}

#[test]
fn sizes() {
    let messages = [
        check(MAX_ARGUMENTS, |n| format!("const a = array({});", "1,".repeat(n))),
        check(MAX_PARAMETERS, |n| format!("fn f({}) {{}}", list(n, |n| format!("p{n}: i32,")))),
        check(MAX_MEMBERS, |n| format!("struct S {{ {} }}", list(n, |n| format!("m{n}: i32,")))),
        check(MAX_STAGE_MEMBERS, |n| {
            let members = list(n, |n| format!("@location({n}) m{n}: f32,"));
            format!("struct S {{ {members} }} @fragment fn f(s: S) {{}}")
        }),
        check(MAX_CASE_SELECTORS, |n| {
            format!(
                "fn f() {{ switch 0 {{ case {} default {{}} }} }}",
                list(n - 1, |n| format!("{n},"))
            )
        }),
        check(MAX_TYPE_NESTING.into(), |n| {
            list(n, |n| format!("alias T{} = array<T{n}, 1>;", n + 1)) + "alias T0 = f32;"
        }),
        check(MAX_TYPE_BYTES as usize / 4, |n| format!("alias A = array<f32, {n}u>;")),
        refuse("@compute @workgroup_size(65536, 65536) fn f() {}").remove(0).message,
        refuse(&" ".repeat(MAX_SOURCE_BYTES + 1)).remove(0).message,
    ];
    insta::assert_snapshot!(messages.join("\n"), @r"
    too many arguments: the limit is 32767
    too many parameters: the limit is 255
    too many members: the limit is 16383
    too many inputs or outputs: the limit is 255
    too many case selectors: the limit is 16383
    this type is nested too deeply: the limit is 255 levels
    too many bytes in a type: the limit is 4294967294
    too many invocations: the limit is 4294967295
    the source has 67108865 bytes, and the limit is 67108864
    ");
}

#[test]
fn reporting_stops() {
    for fault in ["$", "let;", "_ = missing;", "let a = 1;"] {
        assert_eq!(refuse(&format!("fn f() {{ {} }}", fault.repeat(1000))).len(), MAX_ERRORS);
    }
}

#[test]
fn every_prefix_of_a_module_gets_a_verdict() {
    let source = "enable f16; struct S { @size(0x10) é: array<vec2<f32>, 2>, } /* a */ // b
        @fragment fn f(@location(0) a: f32) { for (var i = 1.5e+3h; a < 1 && true;) {
        switch 1u { case 1, default: { loop { continuing { break if S().é[0].x >= -a; } } } } } }";
    accept(source);
    let ends = source
        .char_indices()
        .map(|(end, _)| end)
        .skip_while(|&end| end <= source.find("@fragment").unwrap());
    for end in ends {
        let errors = refuse(&source[..end]);
        assert!(errors.iter().all(|error| source[..end].get(error.span.range()).is_some()));
    }
}
