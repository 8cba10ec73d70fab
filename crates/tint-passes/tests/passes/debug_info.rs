//! Declarations and inlined calls follow the code through the passes.

use tint_ir::{Declaration, Function, Module, Op, Span, Value, dump, verify};
use tint_passes::{Inline, optimize, tighten};

use crate::differential::generated;
use crate::{read, record, run, verifying};

const SHADER: &str = "
struct Pair { a: u32, b: u32 }
@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
fn inner(p: ptr<function, u32>) { *p += out[0]; }
fn outer(q: ptr<function, Pair>) { inner(&q.b); }
@compute @workgroup_size(1) fn main() {
  var pairs: array<Pair, 2>;
  let unused = out[2];
  outer(&pairs[1]);
  out[1] = pairs[1].b;
}";

fn prepared(passes: &str) -> Module {
    let mut module = read(SHADER);
    record(&mut module);
    run(&mut module, passes);
    module
}

/// The functions that `span` was inlined from, innermost first.
fn calls_around(module: &Module, span: Span) -> String {
    let call = |span| module.debug.resolve(span).1.map(|id| module.debug.calls[id]);
    let calls = std::iter::successors(call(span), |inner| call(inner.span));
    calls.map(|call| format!(" in {}", &module.symbols[call.callee.unwrap()])).collect()
}

fn describe(module: &Module, function: &Function, declaration: &Declaration) -> String {
    let show = |&value: &Value| match (module.integer(value), function.definition(value)) {
        (Some(integer), _) => integer.to_string(),
        (_, Some((op, _))) => format!("{op:?}"),
        _ => "constant".to_owned(),
    };
    let place: Vec<_> = function.place(declaration).iter().map(show).collect();
    let (name, part) = (&module.symbols[declaration.name], &declaration.part);
    format!("{name}{part:?}{}: {}\n", calls_around(module, declaration.span), place.join(", "))
}

/// The declarations of `main` that have a place.
fn check(passes: &str) -> String {
    let module = prepared(passes);
    let main = &module.functions[module.entry_points[0].function];
    let placed = main.declarations().iter().filter(|it| !main.place(it).is_empty());
    placed.map(|declaration| describe(&module, main, declaration)).collect()
}

#[test]
fn an_inlined_pointer_parameter_becomes_its_variable_and_indices() {
    insta::assert_snapshot!(check("inline"), @r"
    pairs[]: Var
    unused[]: Let
    q[] in outer: Var, 1
    p[] in inner in outer: Var, 1, 1
    ");
}

#[test]
fn declarations_follow_a_variable_into_its_parts_and_values() {
    insta::assert_snapshot!(check("inline, simplify, split-variables, promote, simplify, dead-code"), @r"
    pairs[0]: constant
    pairs[1, 0]: 0
    q[0] in outer: 0
    pairs[1, 1]: 0
    q[1] in outer: 0
    p[] in inner in outer: 0
    pairs[1, 1]: Load
    q[1] in outer: Load
    p[] in inner in outer: Load
    ");
}

#[test]
fn an_inlined_instruction_keeps_its_span_and_its_calls() {
    let module = prepared("inline, simplify, split-variables, promote, simplify, dead-code");
    let main = &module.functions[module.entry_points[0].function];
    let load = main.walk().find(|&inst| main.op(inst) == Op::Load).unwrap();
    assert_eq!(&SHADER[module.debug.resolve(main.span_of(load)).0.range()], "out[0]");
    assert_eq!(calls_around(&module, main.span_of(load)), " in inner in outer");
}

#[test]
fn the_verifier_refuses_a_declaration_of_an_access_chain() {
    let mut module = prepared("");
    let main = &mut module.functions[module.entry_points[0].function];
    let access = main.walk().find(|&inst| main.op(inst) == Op::Access).unwrap();
    main.declare(main.name.unwrap(), Span::NONE, &[], &[access.into()]);
    let message = verify(&module).unwrap_err().message;
    assert_eq!(message, "function `main`: a declaration names an access chain");
}

#[test]
fn recording_never_changes_the_code() {
    for mut plain in (0..10).map(|seed| generated(seed).1) {
        let mut recorded = plain.clone();
        record(&mut recorded);
        for module in [&mut plain, &mut recorded] {
            optimize(module, &mut verifying(), Inline::Exhaustive).unwrap();
            tighten(module, &mut verifying()).unwrap();
        }
        assert_eq!(dump(&plain), dump(&recorded));
    }
}
