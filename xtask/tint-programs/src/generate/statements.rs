//! Makes statements.

use super::places::{Use, has_swizzle};
use super::{Focus, Maker};
use crate::ast::{Atomic, Block, Callee, Clause, Form, Kind, Operator, Space, Statement};
use crate::scalar::Scalar;
use crate::types::Type;

/// The jumps that a block may make, and how deep it is.
#[derive(Clone, Copy, Default)]
struct Nest {
    depth: u32,
    may_break: bool,
    may_continue: bool,
    may_return: bool,
}

impl Maker {
    /// The statements of a function.
    pub(super) fn body(&mut self, is_main: bool) -> Block {
        // Every invocation must reach every barrier.
        let has_barriers = is_main && self.has_sharing();
        let nest = Nest { may_return: !has_barriers, ..Nest::default() };
        let first_local = self.scope.len();
        let mut body = vec![self.declaration()];
        while self.budget > 0 {
            self.extend(&mut body, nest);
            if has_barriers && self.one_in(3) {
                body.push(self.meeting());
            }
        }
        if has_barriers {
            body.push(self.meeting());
        }
        // What ends up in variables shows in the hash, unless it shows in a buffer.
        for (index, visible) in self.scope.clone().into_iter().enumerate() {
            let is_hidden = matches!(visible.name.space(), Some(Space::Private | Space::Workgroup));
            if index >= first_local || is_main && is_hidden && self.touched.contains(&visible.root)
            {
                body.extend(self.whole_read(&visible).map(Statement::Trace));
            }
        }
        body
    }

    /// How deep the expressions of a statement are.
    fn depth(&mut self) -> u32 {
        match self.focus {
            Focus::Stores => self.rng.u32(..2),
            Focus::ControlFlow => self.rng.u32(1..3),
            Focus::Arithmetic => self.rng.u32(2..4),
            Focus::Algebra => 2,
        }
    }

    fn block(&mut self, nest: Nest) -> Block {
        let (outer, nest) = (self.scope.len(), Nest { depth: nest.depth + 1, ..nest });
        let mut block = Block::new();
        for _ in 0..self.rng.usize(..4) {
            self.extend(&mut block, nest);
        }
        block.extend(self.jump(nest));
        self.leave_scope(outer);
        block
    }

    fn jump(&mut self, nest: Nest) -> Option<Statement> {
        match self.rng.u8(..16) {
            0..2 if nest.may_break => Some(Statement::Break),
            2..6 if nest.may_continue => Some(Statement::Continue),
            6 if nest.may_return => {
                Some(Statement::Return(self.result.clone().map(|ty| self.expression(&ty, 1))))
            }
            _ => None,
        }
    }

    /// Adds a statement. Some repeat an earlier one, which tempts a compiler to drop either.
    fn extend(&mut self, block: &mut Block, nest: Nest) {
        self.budget = self.budget.saturating_sub(1);
        let (repeats, nests) = match self.focus {
            Focus::Stores => (4, 8),
            Focus::ControlFlow => (12, 2),
            Focus::Arithmetic | Focus::Algebra => (12, 8),
        };
        // Before a barrier, a pointer may have led to what is now another invocation's.
        let recent = block.iter().rev().take_while(|it| !matches!(it, Statement::Rotate));
        let earlier = recent.filter(|it| matches!(it, Statement::Assign(..) | Statement::Trace(_)));
        let statement = match self.rng.choice(earlier.collect::<Vec<_>>()) {
            Some(earlier) if self.one_in(repeats) => earlier.clone(),
            _ if nest.depth < 4 && self.budget > 0 && self.one_in(nests) => self.control(nest),
            _ => self.simple(),
        };
        block.push(statement);
        if self.focus == Focus::Stores && self.one_in(3) {
            self.overwrite_and_restore(block);
        }
    }

    /// If `block` ends in an assignment, stores something else there, and then the same again.
    fn overwrite_and_restore(&mut self, block: &mut Block) {
        let Some(first @ Statement::Assign(target, None, _)) = &block.last().cloned() else {
            return;
        };
        block.push(Statement::Assign(target.clone(), None, self.expression(&target.ty, 0)));
        block.extend(self.one_in(3).then(|| self.simple()));
        block.push(first.clone());
    }

    fn simple(&mut self) -> Statement {
        let special = match self.rng.u8(..if self.focus == Focus::Stores { 32 } else { 16 }) {
            0..3 => Some(self.declaration()),
            3 => self.pointer_declaration(),
            4..6 => self.call(None, 1).map(|(callee, it)| Statement::Call(callee, it)),
            6 => self.atomic_statement(),
            7..10 => {
                let (ty, depth) = (self.ty(), self.depth());
                Some(Statement::Trace(self.expression(&ty, depth)))
            }
            _ => None,
        };
        special.unwrap_or_else(|| self.assignment())
    }

    fn control(&mut self, nest: Nest) -> Statement {
        let in_loop = Nest { may_break: true, may_continue: true, ..nest };
        match self.rng.u8(..10) {
            0..3 => {
                let condition = self.expression(&Type::BOOL, 2);
                let then = self.block(nest);
                let otherwise = if self.rng.bool() { self.block(nest) } else { Block::new() };
                Statement::If(condition, [then, otherwise])
            }
            3..5 => self.switch(Nest { may_break: true, ..nest }),
            5..7 => self.for_(in_loop),
            7 => Statement::While(self.expression(&Type::BOOL, 2), self.block(in_loop)),
            _ => self.loop_(in_loop),
        }
    }

    fn switch(&mut self, nest: Nest) -> Statement {
        let scalar = self.index_scalar();
        let selector = self.remainder(&Type::Scalar(scalar), 4, 1);
        let mut unused = vec![Some(0), Some(1), Some(2), Some(3), None];
        unused.extend((scalar == Scalar::I32).then_some(Some(-1)));
        self.rng.shuffle(&mut unused);
        let mut clauses = Vec::new();
        while unused.contains(&None) || !unused.is_empty() && self.one_in(3) {
            let selectors = unused.split_off(unused.len().saturating_sub(self.rng.usize(1..3)));
            clauses.push(Clause { selectors, body: self.block(nest) });
        }
        Statement::Switch(selector, clauses)
    }

    fn for_(&mut self, nest: Nest) -> Statement {
        let (ty, is_descending) = (Type::Scalar(self.index_scalar()), self.rng.bool());
        let trips = self.rng.usize(..5);
        let bound = match self.one_in(3) {
            true => self.remainder(&ty, trips as i128 + 1, 1),
            false => self.splat(&ty, trips as i128),
        };
        let most = if is_descending { trips } else { trips.saturating_sub(1) };
        let counter = self.declare(ty, Kind::Counter { most });
        let body = self.block(nest);
        self.leave_scope(self.scope.len() - 1);
        Statement::For { counter, bound, is_descending, body }
    }

    fn loop_(&mut self, nest: Nest) -> Statement {
        // These precede every `continue`, so the continuing block may use them.
        let outer = self.scope.len();
        let mut body: Block = (0..self.rng.usize(..3)).map(|_| self.declaration()).collect();
        body.extend(self.block(nest));
        let continuing = self.block(Nest { depth: nest.depth, ..Nest::default() });
        let break_if = (!self.one_in(3)).then(|| self.expression(&Type::BOOL, 2));
        self.leave_scope(outer);
        Statement::Loop([body, continuing], break_if)
    }

    fn declaration(&mut self) -> Statement {
        let (ty, depth) = (self.ty(), self.depth());
        let kind = if self.one_in(3) { Kind::Value } else { Kind::Variable(Space::Function) };
        let value = (kind == Kind::Value || !self.one_in(3)).then(|| self.expression(&ty, depth));
        Statement::Declare(self.declare(ty, kind), value)
    }

    fn pointer_declaration(&mut self) -> Option<Statement> {
        let visible = self.visible(|it| it.name.space().is_some())?;
        let place = self.any_part(&visible, Use::Address, 1)?;
        let name = self.declare(place.ty.clone(), Kind::Pointer(visible.name.space()?));
        self.scope.last_mut()?.root = visible.root;
        Some(Statement::Declare(name, Some(self.address_of(place))))
    }

    fn assignment(&mut self) -> Statement {
        let wants_buffer = self.focus == Focus::Stores && !self.one_in(3);
        let buffer = self.visible(|it| wants_buffer && it.name.space() == Some(Space::Storage));
        let visible = buffer.or_else(|| self.visible(|it| it.name.is_writable()));
        let again = self.revisit(|it| it.name.is_writable() && !has_swizzle(&it.expr));
        let target = match again {
            Some(again) => self.any_part(&again, Use::Write, 0),
            None => visible.and_then(|it| self.any_part(&it, Use::Write, 1)),
        };
        let Some(target) = target else {
            return self.declaration();
        };
        let (ty, depth) = (target.ty.clone(), self.depth());
        let has_operators = ty.is_numeric() || matches!(ty, Type::Matrix { .. });
        if !has_operators || !self.one_in(3) {
            return Statement::Assign(target, None, self.expression(&ty, depth));
        }
        let (operator, value) = match self.one_in(5) && ty == Type::U32 {
            true => (self.pick(&[Operator::Add, Operator::Subtract]), self.splat(&ty, 1)),
            false => self.operator_and_right_operand(&ty, depth),
        };
        Statement::Assign(target, Some(operator), value)
    }

    fn atomic_statement(&mut self) -> Option<Statement> {
        let (place, atomic) = match self.tally.clone().filter(|_| self.rng.bool()) {
            Some((name, atomic)) => (self.name_expr(&name), atomic),
            None => {
                let ty = Type::Atomic(self.index_scalar());
                (self.place(&ty, Use::Address, 1)?, self.pick(&[Atomic::Store, Atomic::Add]))
            }
        };
        let value = self.expression(&Type::Scalar(place.ty.scalar()), 1);
        Some(Statement::Call(Callee::Atomic(atomic), vec![self.address_of(place), value]))
    }

    /// A statement at which all invocations wait for each other.
    fn meeting(&mut self) -> Statement {
        if let Some((tally, _)) = self.tally.clone().filter(|_| self.one_in(4)) {
            let place = self.name_expr(&tally);
            let (ty, pointer) = (Type::Scalar(tally.ty.scalar()), self.address_of(place));
            let load = Form::Call(Callee::Atomic(Atomic::Load));
            return Statement::Peek(self.node(&ty, load, vec![pointer]));
        }
        let shared =
            self.visible(|it| it.expr.form == Form::Own).expect("the buffers are in scope");
        if self.rng.bool() && shared.expr.ty.is_constructible() {
            let element = self.rng.usize(..self.invocations());
            let operands =
                vec![self.name_expr(&shared.name), self.splat(&Type::U32, element as i128)];
            let place = self.node(&shared.expr.ty, Form::Index, operands);
            let is_broadcast = shared.name.space() == Some(Space::Workgroup) && self.rng.bool();
            return if is_broadcast { Statement::Broadcast(place) } else { Statement::Peek(place) };
        }
        // These would go on pointing to what is now another invocation's.
        for visible in &mut self.scope {
            if let Kind::Pointer(_) = visible.name.kind {
                visible.name.kind = Kind::Value;
                visible.expr = visible.expr.zeroed().at_run_time();
            }
        }
        self.recent.clear();
        Statement::Rotate
    }
}
