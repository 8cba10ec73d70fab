//! The walk that local rewrites share.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, EntityRef, FuncId, InstId, Module, Position, Value};

/// What a rule did with an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    /// It stays, perhaps changed in place.
    Keep,
    /// This value takes its place.
    Replace(Value),
    /// It goes, and nothing uses it.
    Remove,
}

impl From<Value> for Rewrite {
    fn from(value: Value) -> Self {
        Rewrite::Replace(value)
    }
}

/// Shows `rule` each instruction of the module once, in reading order, with its operands up to
/// date and a builder placed ahead of it.
///
/// The rule also sees the instructions that it inserts there and the functions that it adds, so a
/// lowering may use operations that need lowering themselves, but never the form that it replaces.
#[inline]
pub fn rewrite(
    module: &mut Module,
    mut rule: impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut index = 0;
    while index < module.functions.len() {
        rewrite_function(module, FuncId::new(index), &mut rule)?;
        index += 1;
    }
    Ok(())
}

/// [`rewrite`] for one function.
#[inline]
pub fn rewrite_function<E>(
    module: &mut Module,
    id: FuncId,
    rule: &mut impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, E>,
) -> Result<(), E> {
    module.edit(id, |module, function| {
        let first = function.first(function.body());
        visit(&mut Builder::new(module, function), first, None, rule)
    })
}

/// Visits the instructions of one block from `cursor` up to `end`, and all that they contain.
fn visit<E>(
    b: &mut Builder<'_>,
    mut cursor: Option<InstId>,
    end: Option<InstId>,
    rule: &mut impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, E>,
) -> Result<(), E> {
    while let Some(inst) = cursor.filter(|_| cursor != end) {
        cursor = b.function.next(inst);
        let old_count = b.function.inst_count();
        b.function.refresh(inst);
        (b.position, b.span) = (Position::Before(inst), b.function.span_of(inst));
        let outcome = rule(b, inst)?;

        if b.function.inst_count() != old_count {
            let is_new = |inst: &InstId| inst.index() >= old_count;
            if let (Rewrite::Replace(value), Some(name)) = (outcome, b.function.name_of(inst))
                && let Some(heir) = value.as_inst().filter(is_new)
            {
                b.function.set_name(heir, Some(name));
            }
            let earlier =
                std::iter::successors(Some(inst), |&at| b.function.previous(at).filter(is_new));
            visit(b, earlier.last(), Some(inst), rule)?;
        }
        match outcome {
            Rewrite::Replace(value) => b.function.replace(inst, value),
            Rewrite::Remove => b.function.remove(inst),
            Rewrite::Keep => {
                if let Some(control) = b.function.op(inst).control() {
                    for block in b.function.blocks(control) {
                        visit(b, b.function.first(block), None, rule)?;
                    }
                }
            }
        }
    }
    Ok(())
}
