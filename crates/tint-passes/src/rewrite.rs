//! The walk that local rewrites share.

use std::ops::Range;

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, EntityRef, FuncId, Function, InstId, Module, Op, Position, Value};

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

impl Rewrite {
    /// Does this to `inst`. A replacement made after the first `old_count` instructions takes over
    /// its name.
    #[inline(always)]
    pub(crate) fn apply(self, function: &mut Function, inst: InstId, old_count: usize) {
        match self {
            Rewrite::Keep => {}
            Rewrite::Remove => function.remove(inst),
            Rewrite::Replace(value) => {
                let value = function.resolve(value);
                let heir = value.as_inst().filter(|heir| heir.index() >= old_count);
                if let (Some(heir), name @ Some(_)) = (heir, function.name_of(inst)) {
                    function.set_name(heir, name);
                }
                function.replace(inst, value);
            }
        }
    }
}

impl From<Value> for Rewrite {
    fn from(value: Value) -> Self {
        Rewrite::Replace(value)
    }
}

/// Shows `rule` each `wanted` instruction of the module once, in reading order, with its operands up
/// to date and a builder placed ahead of it. Those of the others are stale until the function is done.
///
/// The rule also sees the instructions that it inserts there and the functions that it adds, so a
/// lowering may use operations that need lowering themselves, but never the form that it replaces.
/// What it inserts [inherits](Function::inherit_attributes) what the instruction demands.
#[inline]
pub fn rewrite(
    module: &mut Module,
    wanted: impl Fn(Op) -> bool + Copy,
    mut rule: impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut index = 0;
    while index < module.functions.len() {
        rewrite_function(module, FuncId::new(index), wanted, &mut rule)?;
        index += 1;
    }
    Ok(())
}

/// [`rewrite`] for one function.
#[inline]
pub fn rewrite_function<E>(
    module: &mut Module,
    id: FuncId,
    wanted: impl Fn(Op) -> bool + Copy,
    rule: &mut impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, E>,
) -> Result<(), E> {
    module.edit(id, |module, function| {
        let first = function.first(function.body());
        visit(&mut Builder::new(module, function), first, None, wanted, rule)
    })
}

/// Visits the instructions of one block from `cursor` up to `end`, and all that they contain.
fn visit<E>(
    b: &mut Builder<'_>,
    mut cursor: Option<InstId>,
    end: Option<InstId>,
    wanted: impl Fn(Op) -> bool + Copy,
    rule: &mut impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, E>,
) -> Result<(), E> {
    while let Some(inst) = cursor.filter(|_| cursor != end) {
        cursor = b.function.next(inst);
        let op = b.function.op(inst);
        if wanted(op) {
            let old_count = b.function.inst_count();
            b.function.refresh(inst);
            (b.position, b.span) = (Position::Before(inst), b.function.span_of(inst));
            let outcome = rule(b, inst)?;

            if b.function.inst_count() != old_count {
                b.function.inherit_attributes(inst, old_count);
                let is_new = |inst: &InstId| inst.index() >= old_count;
                let earlier =
                    std::iter::successors(Some(inst), |&at| b.function.previous(at).filter(is_new));
                visit(b, earlier.last(), Some(inst), wanted, rule)?;
            }
            outcome.apply(b.function, inst, old_count);
        }
        // The rule may have removed it.
        if let Some(control) = op.control().and_then(|_| b.function.op(inst).control()) {
            for block in b.function.blocks(control) {
                visit(b, b.function.first(block), None, wanted, rule)?;
            }
        }
    }
    Ok(())
}

/// Shows `rule` each instruction that is `wanted`, in no order, and none that it adds. For a few
/// instructions this costs much less than [`rewrite`].
#[inline]
pub fn sweep<E>(
    module: &mut Module,
    wanted: impl Fn(&Module, &Function, InstId) -> bool + Copy,
    mut rule: impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, E>,
) -> Result<(), E> {
    module.functions.keys().try_for_each(|id| sweep_function(module, id, wanted, &mut rule))
}

/// [`sweep`] for one function.
#[inline]
pub fn sweep_function<E>(
    module: &mut Module,
    id: FuncId,
    wanted: impl Fn(&Module, &Function, InstId) -> bool,
    rule: &mut impl FnMut(&mut Builder<'_>, InstId) -> Result<Rewrite, E>,
) -> Result<(), E> {
    let function = &module.functions[id];
    let end = function.inst_count();
    let Some(first) = find(0..end, module, function, &wanted) else { return Ok(()) };
    module.edit(id, |module, function| {
        let mut next = Some(first);
        while let Some(inst) = next {
            if function.block_of(inst).is_some() {
                function.refresh(inst);
                let old_count = function.inst_count();
                let outcome = rule(&mut Builder::before(module, function, inst), inst)?;
                function.inherit_attributes(inst, old_count);
                outcome.apply(function, inst, old_count);
            }
            next = find(inst.index() + 1..end, module, function, &wanted);
        }
        Ok(())
    })
}

/// A function of its own, so that `wanted` has one caller and is inlined into a tight loop.
#[inline(never)]
fn find(
    range: Range<usize>,
    module: &Module,
    function: &Function,
    wanted: &impl Fn(&Module, &Function, InstId) -> bool,
) -> Option<InstId> {
    function.insts_made(range).find(|&inst| (*wanted)(module, function, inst))
}
