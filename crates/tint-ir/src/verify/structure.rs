//! Checks on blocks, scopes and terminators.

use rustc_hash::FxHashSet;

use super::{Check, operands, require};
use crate::{
    BlockId, Contents, ControlId, EntityRef, Function, InstId, Module, Op, TypeId, Value, ValueKind,
};

/// The instruction at fault, and the rule that it breaks.
type Fault = (Option<InstId>, &'static str);

pub(super) fn check(module: &Module, function: &Function) -> Result<(), Fault> {
    let in_scope = vec![false; function.inst_count()];
    let mut checker = Checker { module, function, in_scope, scope: Vec::new(), loops: Vec::new() };
    checker.block(function.body(), Place::default())
}

struct Checker<'a> {
    module: &'a Module,
    function: &'a Function,
    in_scope: Vec<bool>,
    scope: Vec<InstId>,
    loops: Vec<LoopScope>,
}

/// How much of `scope` a loop's continuing block may see.
struct LoopScope {
    body: BlockId,
    /// The length of `scope` ahead of the body's current instruction.
    current: usize,
    /// What `current` was at the first `Continue`.
    at_first_continue: Option<usize>,
}

/// Which terminators may end a block, and their targets.
#[derive(Clone, Copy, Default)]
struct Place {
    exit_if: Option<ControlId>,
    exit_switch: Option<ControlId>,
    exit_loop: Option<ControlId>,
    continue_loop: Option<ControlId>,
    next_iteration: Option<ControlId>,
    break_if: Option<ControlId>,
    forbids_return: bool,
}

impl Checker<'_> {
    /// Checks `block` and leaves its values in scope.
    fn block(&mut self, block: BlockId, place: Place) -> Result<(), Fault> {
        let function = self.function;
        let owner = function.owner(block);
        self.define_params(function.block_params(block)).map_err(|rule| (owner, rule))?;
        let mut previous = None;
        for inst in function.insts(block) {
            if let Some(innermost) = self.loops.last_mut().filter(|scope| scope.body == block) {
                innermost.current = self.scope.len();
            }
            let linked =
                function.previous(inst) == previous && function.block_of(inst) == Some(block);
            let checked =
                require(linked, "it is badly linked").and_then(|()| self.inst(inst, place));
            checked.map_err(|rule| (Some(inst), rule))?;
            match function.op(inst).control() {
                Some(control) => self.control(inst, control, place)?,
                None => self.define(inst),
            }
            previous = Some(inst);
        }
        let is_complete = previous.is_some() && previous == function.last(block);
        require(is_complete, "a block has no terminator").map_err(|rule| (owner, rule))
    }

    fn inst(&mut self, inst: InstId, place: Place) -> Check {
        let (function, op) = (self.function, self.function.op(inst));
        require(
            op.is_terminator() == function.next(inst).is_none(),
            "a terminator ends each block",
        )?;
        require(function.contents().contains(Contents::of(op)), "the contents leave it out")?;
        for &operand in function.operands(inst) {
            let exists = match operand.kind() {
                ValueKind::Inst(id) => self.in_scope.get(id.index()) == Some(&true),
                ValueKind::Const(_) => true,
                ValueKind::Global(id) => self.module.globals.is_valid(id),
                ValueKind::Override(id) => self.module.overrides.is_valid(id),
            };
            require(exists, "an operand is not in scope")?;
        }
        if op.is_terminator() {
            self.terminator(inst, place)
        } else {
            operands::check(self.module, function, inst)
        }
    }

    fn terminator(&mut self, inst: InstId, place: Place) -> Check {
        let function = self.function;
        let target = |control: Option<ControlId>| control.ok_or("it has no target from here");
        let body_params = |control| function.block_params(function.loop_blocks(control).body);
        let types = |values: &[Value]| -> Vec<TypeId> {
            values.iter().map(|&value| self.module.type_of(function, value)).collect()
        };
        let expected = match function.op(inst) {
            Op::ExitIf => types(function.results(target(place.exit_if)?)),
            Op::ExitSwitch => types(function.results(target(place.exit_switch)?)),
            Op::ExitLoop => types(function.results(target(place.exit_loop)?)),
            Op::NextIteration => types(body_params(target(place.next_iteration)?)),
            Op::BreakIf => {
                let control = target(place.break_if)?;
                let parts = [types(body_params(control)), types(function.results(control))];
                [vec![TypeId::BOOL], parts.concat()].concat()
            }
            Op::Continue => {
                let continuing = function.loop_blocks(target(place.continue_loop)?).continuing;
                if let Some(innermost) = self.loops.last_mut() {
                    innermost.at_first_continue.get_or_insert(innermost.current);
                }
                types(function.block_params(continuing))
            }
            Op::Return if place.forbids_return => return Err("it leaves a loop header early"),
            Op::Return if function.result != TypeId::VOID => vec![function.result],
            _ => Vec::new(),
        };
        require(types(function.operands(inst)) == expected, "its arguments do not fit its target")
    }

    fn control(&mut self, inst: InstId, control: ControlId, outer: Place) -> Result<(), Fault> {
        let function = self.function;
        self.control_shape(inst, control).map_err(|rule| (Some(inst), rule))?;
        let mark = self.scope.len();
        let nested = Place { exit_if: None, next_iteration: None, break_if: None, ..outer };
        let place = match function.op(inst) {
            Op::If(_) => Some(Place { exit_if: Some(control), ..nested }),
            Op::Switch(_) => Some(Place { exit_switch: Some(control), exit_loop: None, ..nested }),
            _ => None,
        };
        match place {
            Some(place) => function.blocks(control).try_for_each(|block| {
                self.leave(mark);
                self.block(block, place)
            })?,
            None => self.loop_(control, outer)?,
        }
        self.leave(mark);
        self.define_params(function.results(control)).map_err(|rule| (Some(inst), rule))
    }

    fn loop_(&mut self, control: ControlId, outer: Place) -> Result<(), Fault> {
        let (blocks, this) = (self.function.loop_blocks(control), Some(control));
        let header = Place { next_iteration: this, forbids_return: true, ..Place::default() };
        self.block(blocks.initializer, header)?;

        self.loops.push(LoopScope { body: blocks.body, current: 0, at_first_continue: None });
        let forbids_return = outer.forbids_return;
        let body =
            Place { exit_loop: this, continue_loop: this, forbids_return, ..Place::default() };
        self.block(blocks.body, body)?;
        if let Some(LoopScope { at_first_continue: Some(visible), .. }) = self.loops.pop() {
            self.leave(visible);
        }
        self.block(blocks.continuing, Place { break_if: this, ..header })
    }

    fn control_shape(&self, inst: InstId, control: ControlId) -> Check {
        let (module, function) = (self.module, self.function);
        require(function.control_inst(control) == inst, "its blocks are another's")?;
        let is_loop = matches!(function.op(inst), Op::Loop(_));
        let is_data =
            |&value: &Value| module.types.flags(module.type_of(function, value)).is_data();
        require(function.results(control).iter().all(is_data), "a result is not constructible")?;
        for (index, block) in function.blocks(control).enumerate() {
            let params = function.block_params(block);
            require(params.is_empty() || (is_loop && index > 0), "a block has parameters")?;
            require(params.iter().all(is_data), "a block parameter is not constructible")?;
        }
        match (function.op(inst), function.blocks(control).len()) {
            (Op::If(_), 2) | (Op::Loop(_), 3) => Ok(()),
            (Op::Switch(_), _) => self.cases(function.operands(inst)[0], control),
            _ => Err("it has the wrong number of blocks"),
        }
    }

    fn cases(&self, selector: Value, control: ControlId) -> Check {
        let function = self.function;
        let defaults = function.blocks(control).filter(|&case| function.is_default(case));
        require(defaults.count() == 1, "it needs exactly one default")?;
        let ty = self.module.type_of(function, selector);
        let mut seen = FxHashSet::default();
        for case in function.blocks(control) {
            let selectors = function.selectors(case);
            require(function.is_default(case) || !selectors.is_empty(), "a case never runs")?;
            for &value in selectors {
                let fits = value.as_const().is_some_and(|id| self.module.constants.ty(id) == ty);
                require(fits && seen.insert(value), "a selector is mistyped or repeated")?;
            }
        }
        Ok(())
    }

    fn define_params(&mut self, params: &[Value]) -> Check {
        for param in params {
            let is_fresh = |&inst: &InstId| {
                self.function.op(inst) == Op::Param && !self.in_scope[inst.index()]
            };
            self.define(param.as_inst().filter(is_fresh).ok_or("a parameter is no fresh `Param`")?);
        }
        Ok(())
    }

    fn define(&mut self, inst: InstId) {
        self.in_scope[inst.index()] = true;
        self.scope.push(inst);
    }

    fn leave(&mut self, mark: usize) {
        for inst in self.scope.drain(mark..) {
            self.in_scope[inst.index()] = false;
        }
    }
}
