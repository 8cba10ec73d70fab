//! Shapes optimised code for printing. A value gets a variable unless it has no name and one use,
//! in its own block. So this repeats what is shorter than a variable for it would be, moves a value
//! into the branch that uses it, takes the names from values that need no variable, and declares
//! variables where they are first assigned.

use smallvec::SmallVec;
use tint_ir::{ControlId, Effects, Function, IdSet, InstId, Module, Op, Position, Value, Values};

use super::common_values::is_invariant;
use super::{Order, reading_order};
use crate::{Analyses, DefUse};

/// The tokens of `T name = ...;` besides the value.
const DECLARATION_TOKENS: usize = 4;

/// A path of more instructions is long enough to deserve a variable.
const MAX_PATH_STEPS: usize = 6;

pub(crate) fn run(module: &mut Module, analyses: &mut Analyses) {
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let insts: Vec<InstId> = function.walk().collect();
            let uses = analyses.def_use(id, function);
            let (order, hoisted) = (reading_order(function), IdSet::new());
            let mut tightener = Tightener { module, function, uses, order, hoisted };
            // Backwards, so that every user is in its final place.
            insts.into_iter().rev().for_each(|inst| tightener.visit(inst));
        });
    }
}

struct Tightener<'a> {
    module: &'a Module,
    function: &'a mut Function,
    uses: &'a mut DefUse,
    order: Order,
    /// What a derivative depends on. Neighbours that skip a branch must still compute it.
    hoisted: IdSet<InstId>,
}

impl Tightener<'_> {
    fn visit(&mut self, inst: InstId) {
        let op = self.function.op(inst);
        let stays = self.hoisted.contains(inst);
        if stays
            || (matches!(op, Op::Texture(_) | Op::Builtin(_))
                && op.effects() == Effects::CONVERGENT)
        {
            self.hoisted.extend(self.function.operands(inst).iter().filter_map(|it| it.as_inst()));
        }
        if let Op::If(control) = op {
            return self.unname_choice(control);
        }
        let users: SmallVec<[InstId; 8]> = self.uses.users(self.function, inst).collect();
        if op == Op::Var {
            return self.declare_late(inst, &users);
        } else if users.is_empty() {
            return;
        }
        let is_movable = is_invariant(self.module, self.function, inst);
        if is_movable && op != Op::Access && self.is_shorter_repeated(inst, users.len()) {
            return self.repeat(inst, &users);
        }
        let [user] = users[..] else { return };
        if is_movable && !stays && self.is_downstream(user, inst) {
            self.function.move_to(inst, Position::Before(user));
        }
        if self.function.block_of(user) == self.function.block_of(inst) {
            self.function.set_name(inst, None);
        }
    }

    /// The one result of an `If` may be written as `&&`, `||` or `?:`.
    fn unname_choice(&mut self, control: ControlId) {
        let function = &*self.function;
        let [result] = *function.results(control) else { return };
        let is_expression = |inst| match function.op(inst) {
            Op::If(inner) => {
                matches!(function.results(inner), [it] if it.as_inst().is_some_and(|it| function.name_of(it).is_none()))
            }
            Op::ExitIf => true,
            op => function.name_of(inst).is_none() && !op.effects().contains(Effects::WRITES),
        };
        if let Some(result) = result.as_inst()
            && function.blocks(control).all(|block| function.insts(block).all(is_expression))
            && self.uses.users(function, result).count() == 1
        {
            self.function.set_name(result, None);
        }
    }

    fn is_shorter_repeated(&self, inst: InstId, uses: usize) -> bool {
        let is_shorter = |tokens| tokens * uses <= tokens + DECLARATION_TOKENS + uses;
        self.path_tokens(inst.into(), MAX_PATH_STEPS).is_some_and(is_shorter)
    }

    /// The length of `value`, if it is only a path of members and constant indices.
    fn path_tokens(&self, value: Value, steps: usize) -> Option<usize> {
        let Some(inst) = value.as_inst() else { return Some(1) };
        let (op, operands) = (self.function.op(inst), self.function.operands(inst));
        let ((&base, indices), steps) = (operands.split_first()?, steps.checked_sub(1)?);
        if !indices.iter().all(|index| index.as_const().is_some()) {
            return None;
        }
        let base_tokens = || self.path_tokens(base, steps).or(self.has_variable(base).then_some(1));
        match op {
            Op::Load if is_invariant(self.module, self.function, inst) => {
                self.path_tokens(base, steps)
            }
            Op::Access => Some(self.path_tokens(base, steps)? + 2 * indices.len()),
            Op::Extract => Some(base_tokens()? + 2 * indices.len()),
            Op::Swizzle(_) => Some(base_tokens()? + 2),
            _ => None,
        }
    }

    fn has_variable(&self, value: Value) -> bool {
        value.as_inst().is_some_and(|inst| {
            self.function.op(inst) == Op::Param
                || self.uses.users(self.function, inst).nth(1).is_some()
        })
    }

    /// Gives each of the `users` a copy of `inst`.
    fn repeat(&mut self, inst: InstId, users: &[InstId]) {
        let function = &mut *self.function;
        let operands = Values::from_slice(function.operands(inst));
        for &user in users {
            let copy = function.create(
                function.op(inst),
                function.ty(inst),
                &operands,
                function.span_of(inst),
            );
            function.add_flags(copy, function.flags(inst));
            function.insert(copy, Position::Before(user));
            operands.iter().for_each(|&operand| self.uses.add(copy, operand));
            let slot = function.operands_mut(user).iter_mut().find(|it| **it == inst.into());
            *slot.expect("a user has the value as an operand") = copy.into();
        }
        function.remove(inst);
    }

    /// Whether `user` stands in a later block than `inst`, and runs no more often: within a
    /// branch, or in the continuing block of the loop whose body `inst` is in.
    fn is_downstream(&self, user: InstId, inst: InstId) -> bool {
        let function = &*self.function;
        let home = function.block_of(inst);
        for owner in function.ancestors(user) {
            match function.op(owner) {
                Op::Loop(control) => {
                    let blocks = function.loop_blocks(control);
                    return home == Some(blocks.body)
                        && function.block_of(user) == Some(blocks.continuing);
                }
                _ if function.block_of(owner) == home => return true,
                _ => {}
            }
        }
        false
    }

    /// Declares `variable` where it is first assigned, if nothing touches it before.
    fn declare_late(&mut self, variable: InstId, users: &[InstId]) {
        let function = &mut *self.function;
        let first = users.iter().copied().min_by_key(|&user| self.order[user]);
        if let Some(store) = first.filter(|&first| function.op(first) == Op::Store)
            && function.block_of(store) == function.block_of(variable)
            && function.operands(variable).iter().all(|initial| initial.as_inst().is_none())
        {
            let value = function.operands(store)[1];
            function.set_operands(variable, &[value]);
            self.uses.add(variable, value);
            function.move_to(variable, Position::Before(store));
            function.remove(store);
        }
    }
}
