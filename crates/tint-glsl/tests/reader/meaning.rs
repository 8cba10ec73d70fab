//! What the IR says besides the values that it computes.

use tint_ir::{Function, InstFlags, Io, Module, Op, Stage};

use crate::{read, stores};

fn module(stage: Stage, text: &str) -> Module {
    read(stage, text).unwrap_or_else(|errors| panic!("{}", errors[0].message))
}

/// The operators that have `flag`, in order.
fn flagged(module: &Module, flag: InstFlags) -> String {
    let operators = |function: &Function| {
        let flagged = function.walk().filter(|&inst| function.flags(inst).contains(flag));
        let operator = |inst| if let Op::Binary(op) = function.op(inst) { op.name() } else { "" };
        flagged.map(operator).collect::<String>()
    };
    module.functions.values().map(operators).collect()
}

#[test]
fn precise_reaches_back_through_variables_and_no_further() {
    let text = "in float x; precise out float exact; out float loose;
        void main() { float t = x > 0 ? x * x : x; loose = t / x; exact = t - x; }";
    assert_eq!(flagged(&module(Stage::Vertex, text), InstFlags::PRECISE), "*-");
}

#[test]
fn an_operation_is_as_precise_as_its_best_operand() {
    let text =
        "#version 310 es\nprecision mediump float; in float m; in highp float h; out float c;
        void main() { c = m * 2.0 + h - m / m; }";
    assert_eq!(flagged(&module(Stage::Fragment, text), InstFlags::RELAXED_PRECISION), "*/");
}

#[test]
fn locations_and_bindings_go_round_those_that_are_given() {
    let text = "in vec4 a; in mat2 b; layout(location = 2) in vec4 c; in float d;
        uniform sampler2D s; uniform U { int u; }; layout(binding = 1) uniform sampler2D t;
        layout(set = 1) uniform sampler2D v; void main() {}";
    let module = module(Stage::Vertex, text);
    let places = module.globals.values().map(|global| match (global.io, global.binding) {
        (Some(Io::Location(place)), _) => place.location.to_string(),
        (_, binding) => binding.map(|it| format!("{}:{}", it.group, it.binding)).unwrap(),
    });
    assert_eq!(places.collect::<Vec<_>>(), ["0", "3", "2", "5", "0:0", "0:2", "0:1", "1:0"]);
}

#[test]
fn a_builtin_that_only_unused_functions_name_is_left_out() {
    let text = "int unused() { return gl_SampleID; } void main() { gl_FragDepth = 0.5; }";
    assert_eq!(module(Stage::Fragment, text).entry_points[0].interface.len(), 1);
}

#[test]
fn globals_are_initialised_in_order_before_main() {
    let text = "int a = 2; int b = a * 3; int c = b + a; void main() { a = c; }";
    assert_eq!(stores(text, &Default::default()), [6, 8, 8]);
}

#[test]
fn a_long_chain_of_else_ifs_takes_one_branch() {
    let arms: String = (0..500).map(|i| format!("if (x <= {i}) r = {i}; else ")).collect();
    for x in [0, 49, 50, 51, 333, 500] {
        let text = format!("int r; void main() {{ int x = {x}; {arms} r = 500; }}");
        assert_eq!(stores(&text, &Default::default()), [x]);
    }
}
