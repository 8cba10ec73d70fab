//! Statements, and the analysis of how control leaves them.

use tint_diagnostics::Span;
use tint_ir::{BlockId, Number, Op, Stage, TypeId, Value};

use super::attribute::Site;
use super::expression::Typed;
use super::{Checked, Resolver};
use crate::reader::ast::{Attribute, Block, Expression, List, Statement, StatementKind};
use crate::reader::errors::interface::Cause;
use crate::reader::errors::{expressions, statements as errors};

bitflags::bitflags! {
    /// The ways in which control can leave a statement.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub(super) struct Behavior: u8 {
        const NEXT = 1 << 0;
        const RETURN = 1 << 1;
        const BREAK = 1 << 2;
        const CONTINUE = 1 << 3;
    }
}

/// Where `break`, `continue` and `return` would go from here.
#[derive(Clone, Copy, Default)]
pub(super) struct Jumps {
    /// The terminator that a `break` becomes.
    pub break_as: Option<Op>,
    pub can_continue: bool,
    /// Whether this is within a continuing block, at any depth.
    pub in_continuing: bool,
}

impl Resolver<'_> {
    pub(super) fn block(&mut self, block: &Block) -> Behavior {
        self.statements(block.attributes, block.statements, block.span)
    }

    /// Resolves `source` into the empty block `target`, and ends that in `exit` if control
    /// reaches its end.
    pub(super) fn fill(
        &mut self,
        target: BlockId,
        source: &Block,
        exit: Op,
        results: &[Value],
    ) -> Behavior {
        self.enter(target);
        self.body.depth += 1;
        let behavior = self.block(source);
        self.body.depth -= 1;
        self.end_block(exit, results, source.span);
        behavior
    }

    /// Goes on at the end of a block that has no terminator yet.
    #[inline]
    pub(super) fn enter(&mut self, block: BlockId) {
        self.body.block = block;
        self.body.is_ended = false;
    }

    /// Ends the current block, unless it has ended.
    #[inline(never)]
    pub(super) fn end_block(&mut self, terminator: Op, operands: &[Value], span: Span) {
        if !std::mem::replace(&mut self.body.is_ended, true) {
            self.emit(terminator, TypeId::VOID, operands, span);
        }
    }

    /// Goes on in `block`, after a control instruction that has `behavior`.
    pub(super) fn resume(&mut self, block: BlockId, behavior: Behavior, span: Span) {
        self.enter(block);
        if !behavior.contains(Behavior::NEXT) {
            self.end_block(Op::Unreachable, &[], span);
        }
    }

    /// If the current block has ended, goes on in one that nothing owns.
    #[inline]
    pub(super) fn detach_if_ended(&mut self) {
        if self.body.is_ended {
            let block = self.body.function.detached_block();
            self.enter(block);
        }
    }

    pub(super) fn statement_attributes(&mut self, attributes: List<Attribute>, span: Span) {
        if !attributes.is_empty() {
            let _ = self.attributes(attributes, Site::Statement, span);
        }
    }

    fn statements(
        &mut self,
        attributes: List<Attribute>,
        list: List<Statement>,
        span: Span,
    ) -> Behavior {
        self.statement_attributes(attributes, span);
        let (mut behavior, mut has_warned) = (Behavior::NEXT, false);
        for statement in &self.ast.statements[list] {
            if self.has_too_many_errors() {
                break;
            }
            if !behavior.contains(Behavior::NEXT)
                && !std::mem::replace(&mut has_warned, true)
                && self.error_count == 0
            {
                self.diagnostics.push(errors::unreachable(statement.span));
            }
            self.detach_if_ended();
            let next = self.statement(statement);
            if behavior.contains(Behavior::NEXT) {
                behavior = (behavior - Behavior::NEXT) | next;
            }
        }
        // What follows is as unreachable as the last statements were.
        self.body.is_ended |= !behavior.contains(Behavior::NEXT);
        behavior
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> Behavior {
        let span = statement.span;
        // After an error, a statement behaves as its author meant it to.
        let _ = match statement.kind {
            StatementKind::Declare(local) => self.local_variable(local),
            StatementKind::Assign { target, op, value } => self.assign(target, op, value, span),
            StatementKind::Step { target, op } => self.step_by_one(target, op, span),
            StatementKind::Phony(value) => self.phony(value),
            StatementKind::Call(call) => self.operand(call).map(drop),
            StatementKind::ConstAssert(condition) => self.const_assert(condition),
            StatementKind::Discard => {
                self.restrict_to(&[Stage::Fragment], Cause::Discard, span);
                self.emit(Op::Discard, TypeId::VOID, &[], span);
                Ok(())
            }
            StatementKind::Return(value) => {
                let _ = self.return_statement(value, span);
                return Behavior::RETURN;
            }
            StatementKind::Break => return self.break_statement(span),
            StatementKind::Continue => return self.continue_statement(span),
            StatementKind::Block { attributes, statements } => {
                return self.statements(attributes, statements, span);
            }
            StatementKind::If(branches) => {
                return self.if_statement(&self.ast.branches[branches], span);
            }
            StatementKind::Switch(id) => {
                return self.switch_statement(&self.ast.switches[id], span);
            }
            StatementKind::Loop(id) => return self.loop_statement(&self.ast.loops[id], span),
        };
        Behavior::NEXT
    }

    /// The value of a condition; after an error, a stand-in, so that the branches get checked.
    pub(super) fn condition(&mut self, condition: Expression) -> (Value, Span) {
        let checked =
            self.value(condition).and_then(|it| Ok((self.convert(it, TypeId::BOOL)?, it.span)));
        checked.unwrap_or_else(|_| (self.number(true), Span::NONE))
    }

    pub(super) fn const_assert(&mut self, condition: Expression) -> Checked {
        let condition = self.value(condition)?;
        let value = self.convert(condition, TypeId::BOOL)?;
        match self.module.number(value) {
            Some(Number::Bool(true)) => Ok(()),
            Some(_) => self.fail(errors::assertion_failed(condition.span)),
            None => {
                self.fail(expressions::not_const(condition.span, "the condition of `const_assert`"))
            }
        }
    }

    fn break_statement(&mut self, span: Span) -> Behavior {
        let Some(exit) = self.body.jumps.break_as else {
            self.report(errors::misplaced_jump(span, "break", self.body.jumps.in_continuing));
            return Behavior::NEXT;
        };
        self.end_block(exit, &[], span);
        Behavior::BREAK
    }

    fn continue_statement(&mut self, span: Span) -> Behavior {
        if !self.body.jumps.can_continue {
            self.report(errors::misplaced_jump(span, "continue", self.body.jumps.in_continuing));
            return Behavior::NEXT;
        }
        self.body.first_continue.get_or_insert(span);
        self.end_block(Op::Continue, &[], span);
        Behavior::CONTINUE
    }

    #[inline(never)]
    fn return_statement(&mut self, value: Expression, span: Span) -> Checked {
        if self.body.jumps.in_continuing {
            return self.fail(errors::misplaced_jump(span, "return", true));
        }
        let (ty, name) = (self.body.result, self.body.function.span);
        let value = match (value.is_empty(), ty == TypeId::VOID) {
            (true, true) => None,
            (true, false) => {
                return self.fail(errors::missing_return_value(span, self.show(ty), name));
            }
            (false, true) => return self.fail(errors::unexpected_return_value(span, name)),
            (false, false) => {
                let value = self.value(value)?;
                let converted =
                    Typed { value: self.convert_for(value, ty, |_| Some(name))?, ty, span };
                self.store_outputs(converted)?
            }
        };
        self.end_block(Op::Return, value.as_slice(), span);
        Ok(())
    }
}
