//! The message for a uniformity failure, with the chain of reasons behind it.

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{Function, InstId, Module, Op, TextureArg};

use super::Requirement;
use super::graph::Source;
use super::walk::Walker;
use crate::reader::analysis::roots::Root;
use crate::reader::analysis::{name_of, text};

/// How many reasons are shown at each end of a long chain.
const REASONS_AT_EACH_END: usize = 3;

#[cold]
pub(super) fn failure(walked: &Walker<'_>, requirement: &Requirement) -> Diagnostic {
    let (module, function) = (walked.context.module, walked.function);
    let Requirement { node, call, input, demand } = *requirement;
    let callee = callee_name(module, function, call);
    let message = match input {
        Source::Param(index) => format!("argument {} of `{callee}` must be uniform", index + 1),
        Source::Contents(index) => {
            format!("argument {} of `{callee}` must point to a uniform value", index + 1)
        }
        _ => format!("`{callee}` must only be called from uniform control flow"),
    };
    let mut diagnostic = Diagnostic::new(demand.severity, function.span_of(call), message);
    if demand.function != walked.id {
        let origin = &module.functions[demand.function];
        let builtin = callee_name(module, origin, demand.builtin);
        let message = format!("`{callee}` leads to this `{builtin}`, which needs uniformity");
        diagnostic = diagnostic.with_label(origin.span_of(demand.builtin), message);
    }

    let mut chain = walked.scratch.graph.explain(node, demand.scope);
    chain.dedup();
    if chain.len() > 2 * REASONS_AT_EACH_END {
        chain.drain(REASONS_AT_EACH_END..chain.len() - REASONS_AT_EACH_END);
    }
    for (index, &inst) in chain.iter().enumerate() {
        let (span, reason) = reason(walked, inst, index + 1 == chain.len());
        diagnostic = diagnostic.with_label(span, reason);
    }
    match demand.rule {
        Some(rule) => {
            diagnostic.with_note(format!("`diagnostic(off, {rule})` turns this check off"))
        }
        None => diagnostic,
    }
}

/// How `inst` passes non-uniformity on or, if `is_origin`, introduces it.
fn reason(walked: &Walker<'_>, inst: InstId, is_origin: bool) -> (Span, String) {
    let (module, function) = (walked.context.module, walked.function);
    let root = || Root::of(function, function.operands(inst)[0]).value;
    let name = |value| name_of(module, function, value);
    let callee = callee_name(module, function, inst);
    let message = match function.op(inst) {
        Op::If(_) | Op::Switch(_) | Op::BreakIf => {
            "control flow depends on a non-uniform value here".to_owned()
        }
        Op::Var => format!("`{}` starts with a non-uniform value", name(inst.into())),
        Op::Store => format!("`{}` becomes non-uniform here", name(root())),
        Op::Load => match module.type_of(function, root()) {
            ty if ty.access().can_write() => {
                format!(
                    "`{}` can be written, so invocations may read different values",
                    name(root())
                )
            }
            _ => format!("the input `{}` may differ between invocations", name(root())),
        },
        Op::Call(_) if !is_origin => format!("`{callee}` passes a non-uniform value on"),
        _ => format!("what `{callee}` produces may differ between invocations"),
    };
    (function.span_of(inst), message)
}

/// The name by which the source makes `call`.
fn callee_name<'a>(module: &'a Module, function: &Function, call: InstId) -> &'a str {
    match function.op(call) {
        Op::Call(callee) => text(module, module.functions[callee].name),
        Op::Builtin(builtin) => builtin.name(),
        Op::Texture(op) if op.args.contains(TextureArg::Bias) => "textureSampleBias",
        Op::Texture(op) if op.args.contains(TextureArg::DepthRef) => "textureSampleCompare",
        Op::Texture(op) => op.kind.name(),
        _ => "",
    }
}
