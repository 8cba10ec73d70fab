//! Which form a loop takes, and which of its parts fit a header.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{BlockId, ControlId, InstId, LoopBlocks, Op, TypeId, Value};

use crate::plan::{Form, Source, defined_values};
use crate::statement::insts;
use crate::{Dialect, Printer, Statements};

/// Where the continuing block goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// `for (...; ...; continuing) { body }`
    Update,
    /// `while (...) { body; continuing }`, when no `continue` would skip it.
    Trailing,
    /// `do { body } while (!continuing)`
    DoWhile,
    /// `if (test) { do { body; continuing } while (test) }`
    Rotated(Test),
    /// `loop { body continuing { continuing } }`
    Continuing,
    /// `for (bool again = false; ; again = true) { if (again) { continuing } body }`
    Gated,
}

/// An `If` at the top of the body that does nothing but leave the loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Test {
    pub inst: InstId,
    pub stays_on: bool,
}

impl<'a, D: Dialect> Printer<'a, D> {
    pub(super) fn shape(&self, control: ControlId, blocks: LoopBlocks) -> Shape {
        let function = self.function;
        let back_edge = function.terminator(blocks.continuing);
        let continues_early = self.plan[function.control_inst(control)].continues_early;
        if self.dialect.rotates_loops()
            && !continues_early
            && self.ends_in(blocks.body, Op::Continue)
            && function.op(back_edge) == Op::NextIteration
            && let Some(test) = self.test(control, blocks.body)
            && self.counts_at_run_time(blocks, test)
        {
            return Shape::Rotated(test);
        }
        let stands_alone = function.block_params(blocks.continuing).is_empty()
            && self.carried(blocks.body).next().is_none();
        let is_expression = |inst| self.plan[inst].form == Form::Expression;
        let is_c = D::GRAMMAR.statements == Statements::C;
        let has_continuing = self.dialect.has_continuing() && !self.lacks_exit(control);
        // Only C can join expressions with commas.
        let fits_header = || {
            self.update_types(blocks).count() <= 1
                || is_c && self.update_types(blocks).all(D::has_comma_for)
        };
        match function.op(back_edge) {
            _ if !continues_early && !self.ends_in(blocks.body, Op::Continue) => Shape::Trailing,
            Op::NextIteration
                if (stands_alone || (continues_early && !has_continuing))
                    && fits_header()
                    && self.lines(blocks.continuing).all(is_expression)
                    && !self
                        .clobbered(blocks.body, function.operands(back_edge))
                        .contains(&true) =>
            {
                Shape::Update
            }
            Op::BreakIf
                if is_c
                    && stands_alone
                    && function.operands(back_edge).len() == 1
                    && self.lines(blocks.continuing).next().is_none() =>
            {
                Shape::DoWhile
            }
            _ if continues_early && has_continuing => Shape::Continuing,
            _ if continues_early => Shape::Gated,
            _ => Shape::Trailing,
        }
    }

    /// Whether `test` compares an integer counter with a bound, and either the bound or the
    /// counter's start is unknown. Drivers unroll a loop that has neither.
    fn counts_at_run_time(&self, blocks: LoopBlocks, test: Test) -> bool {
        let function = self.function;
        let condition = function.operands(test.inst)[0];
        let Some((Op::Binary(_), &[left, right])) = function.definition(condition) else {
            return false;
        };
        let starts = function.operands(function.terminator(blocks.initializer));
        function.block_params(blocks.body).iter().zip(starts).any(|(&counter, start)| {
            let is_unknown = |bound: Value| bound.as_const().and(start.as_const()).is_none();
            self.type_of(counter).is_integer()
                && (counter == left && is_unknown(right) || counter == right && is_unknown(left))
        })
    }

    /// Whether the loop needs the condition `true`: WGSL refuses one that visibly never ends.
    pub(super) fn lacks_exit(&self, control: ControlId) -> bool {
        let entry = &self.plan[self.function.control_inst(control)];
        D::GRAMMAR.statements == Statements::Wgsl && !entry.has_break && !entry.has_return
    }

    /// The variables of the body that the continuing block reads.
    pub(super) fn carried(&self, body: BlockId) -> impl Iterator<Item = InstId> {
        defined_values(self.function, body).filter(|&inst| {
            self.plan[inst].reaches_continuing && self.plan[inst].form != Form::Inline
        })
    }

    pub(super) fn has_update(&self, blocks: LoopBlocks) -> bool {
        self.lines(blocks.continuing).next().is_some() || self.changes(blocks).next().is_some()
    }

    /// The type of each expression that the last part of a `for` header would have.
    fn update_types(&self, blocks: LoopBlocks) -> impl Iterator<Item = TypeId> {
        let lines = self.lines(blocks.continuing).map(|inst| match self.function.op(inst) {
            Op::Store => self.type_of(self.function.operands(inst)[1]),
            _ => self.function.ty(inst),
        });
        let changes = self.changes(blocks).skip(self.changes_in_body(blocks));
        lines.chain(changes.map(|(param, _)| self.type_of(param)))
    }

    /// The body's parameters that `NextIteration` changes, with their next values.
    pub(super) fn changes(
        &self,
        blocks: LoopBlocks,
    ) -> impl Iterator<Item = (Value, Value)> + use<'a, D> {
        let function = self.function;
        let next = function.operands(function.terminator(blocks.continuing)).iter().copied();
        function.block_params(blocks.body).iter().copied().zip(next).filter(|(old, new)| old != new)
    }

    /// How many of those changes end the body, so that a `for` header only steps the counter.
    pub(super) fn changes_in_body(&self, blocks: LoopBlocks) -> usize {
        let Some((others, (last, _))) = self.changes(blocks).enumerate().last() else { return 0 };
        let whole_loop = self.function.owner(blocks.body).expect("a loop owns its body");
        let can_move = self.type_of(last).is_integer()
            && !self.plan[whole_loop].continues_early
            && self.lines(blocks.continuing).next().is_none();
        if can_move { others } else { 0 }
    }

    pub(super) fn test(&self, control: ControlId, body: BlockId) -> Option<Test> {
        let function = self.function;
        let inst = self.lines(body).next()?;
        let Op::If(test) = function.op(inst) else { return None };
        let only_leaves = |arm| {
            self.ends_in(arm, Op::ExitLoop)
                && self.lines(arm).next().is_none()
                && insts(function.results(control))
                    .all(|it| self.shared_param(control, it).is_some())
        };
        match function.if_blocks(test) {
            [stay, leave] if self.is_empty(stay) && only_leaves(leave) => {
                Some(Test { inst, stays_on: true })
            }
            [leave, stay] if self.is_empty(stay) && only_leaves(leave) => {
                Some(Test { inst, stays_on: false })
            }
            _ => None,
        }
        .filter(|_| function.results(test).is_empty())
    }

    /// The parameter that every exit passes as `result`, so that one variable serves for both.
    pub(super) fn shared_param(&self, control: ControlId, result: InstId) -> Option<InstId> {
        let Source::Always(value) = self.plan.source(result) else { return None };
        let function = self.function;
        let block = function.block_of(function.control_inst(control));
        let outer = block.and_then(|block| function.owner(block));
        // What a `continue` takes to the continuing block is declared ahead of the outer loop.
        let is_declared_ahead = self.plan[result].reaches_continuing
            && outer.is_some_and(|outer| self.plan[outer].continues_early);
        value.as_inst().filter(|_| !is_declared_ahead)
    }

    /// For each of the `next` values, whether it reads a parameter that is assigned before it.
    pub(super) fn clobbered(&self, body: BlockId, next: &[Value]) -> SmallVec<[bool; 8]> {
        let params = self.function.block_params(body).iter().copied().zip(next.iter().copied());
        let changed = params.enumerate().filter(|(_, (old, new))| old != new);
        let order: FxHashMap<Value, usize> =
            changed.map(|(index, (old, _))| (old, index)).collect();
        let reads_earlier = |(index, &value)| {
            self.mentions(value, &|leaf| order.get(&leaf).is_some_and(|&at| at < index))
        };
        next.iter().enumerate().map(reads_earlier).collect()
    }

    /// Whether the text of `value` names a variable that passes `test`.
    fn mentions(&self, value: Value, test: &impl Fn(Value) -> bool) -> bool {
        let function = self.function;
        let any = |inst| function.operands(inst).iter().any(|&it| self.mentions(it, test));
        match value.as_inst().filter(|&inst| self.plan[inst].form == Form::Inline) {
            None => test(value),
            Some(inst) => match self.plan.source(inst) {
                Source::Choice(control) => {
                    any(function.control_inst(control))
                        || function.blocks(control).any(|arm| any(function.terminator(arm)))
                }
                _ => any(inst),
            },
        }
    }
}
