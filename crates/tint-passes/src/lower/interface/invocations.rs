//! What a language other than SPIR-V asks of a tessellation control shader: that each invocation
//! plainly writes only its own vertex, and waits for the others only in the entry point's own body.

use tint_diagnostics::Diagnostic;
use tint_ir::{BuiltinValue, Function, InstId, Module, Op, Scope, Value};

use super::builtin_of;
use crate::{Inline, PassManager, optimize};

/// Leaves the one entry point of `module` with no store to another invocation's vertex, and with no
/// barrier in a function, in a branch or after a `return`.
///
/// # Errors
/// If not even the optimiser can make that so.
pub fn confine_invocations(module: &mut Module) -> Result<(), Diagnostic> {
    if check(module).is_ok() {
        return Ok(());
    }
    // It sees through calls and variables.
    optimize(module, &mut PassManager::default(), Inline::Exhaustive)?;
    check(module)
}

fn check(module: &Module) -> Result<(), Diagnostic> {
    for (id, function) in module.functions.iter() {
        let mut may_wait = id == module.entry_points[0].function;
        for inst in function.walk() {
            let message = match function.op(inst) {
                Op::Return => {
                    may_wait = false;
                    continue;
                }
                Op::Barrier(barrier)
                    if barrier.execution == Scope::Workgroup
                        && !(may_wait && function.block_of(inst) == Some(function.body())) =>
                {
                    "this target has no barrier for a patch in control flow or after a `return`"
                }
                Op::Store if may_write_other_vertex(module, function, inst) => {
                    "this target lets an invocation write only the vertex with its own id"
                }
                _ => continue,
            };
            return Err(Diagnostic::error(function.span_of(inst), message));
        }
    }
    Ok(())
}

fn may_write_other_vertex(module: &Module, function: &Function, store: InstId) -> bool {
    let (mut pointer, mut vertex) = (function.operands(store)[0], None);
    while let Some((Op::Access | Op::Let, operands)) = function.definition(pointer) {
        (pointer, vertex) = (operands[0], operands.get(1).copied().or(vertex));
    }
    let is_only_vertex = module.entry_points[0].modes.tessellation.vertices == Some(1);
    pointer.as_global().is_some_and(|id| module.globals[id].is_per_vertex)
        && !is_only_vertex
        && !vertex.is_some_and(|index| is_invocation_id(module, function, index))
}

fn is_invocation_id(module: &Module, function: &Function, mut value: Value) -> bool {
    loop {
        match function.definition(value) {
            Some((Op::Let | Op::Convert | Op::Bitcast, &[operand])) => value = operand,
            Some((Op::Load, &[pointer])) => {
                let input = pointer.as_global().and_then(|id| builtin_of(&module.globals[id]));
                return input == Some(BuiltinValue::InvocationId);
            }
            _ => return false,
        }
    }
}
