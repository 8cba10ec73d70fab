//! Making values: folded if they are const, in the override table if they wait for a pipeline,
//! and as instructions otherwise.

use tint_diagnostics::Span;
use tint_ir::eval::{self, check_operands, evaluate};
use tint_ir::signature::{concretize, converts};
use tint_ir::{
    ControlId, InstId, MAX_NESTING, Number, Op, Override, OverrideKind, Position, Scalar, TypeId,
    Value, ValueKind,
};

use super::expression::Typed;
use super::function::Body;
use super::{Checked, Resolver};
use crate::reader::ast::Name;
use crate::reader::errors::{expressions as errors, limits};

/// When the value of an expression is known.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    Const,
    Override,
    Runtime,
}

impl Phase {
    #[inline]
    pub fn of(value: Value) -> Phase {
        match value.kind() {
            ValueKind::Const(_) => Phase::Const,
            ValueKind::Override(_) => Phase::Override,
            ValueKind::Inst(_) | ValueKind::Global(_) => Phase::Runtime,
        }
    }

    #[inline(always)]
    pub fn of_all(values: &[Value]) -> Phase {
        values.iter().fold(Phase::Const, |latest, &value| latest.max(Phase::of(value)))
    }
}

impl Body {
    #[inline(always)]
    pub fn append(&mut self, op: Op, ty: TypeId, operands: &[Value], span: Span) -> InstId {
        self.function.create_at(Position::End(self.block), op, ty, operands, span)
    }
}

impl Resolver<'_> {
    /// Appends an instruction to the current block.
    #[inline(always)]
    pub(super) fn emit(&mut self, op: Op, ty: TypeId, operands: &[Value], span: Span) -> InstId {
        self.body.append(op, ty, operands, span)
    }

    #[inline(always)]
    pub(super) fn emit_named(
        &mut self,
        op: Op,
        ty: TypeId,
        operands: &[Value],
        name: Name,
    ) -> Value {
        let inst = self.emit(op, ty, operands, name.span);
        self.body.function.set_name(inst, Some(name.symbol));
        inst.into()
    }

    /// Appends an `If`, `Switch` or `Loop` with empty blocks.
    pub(super) fn emit_control(
        &mut self,
        op: fn(ControlId) -> Op,
        operands: &[Value],
        blocks: usize,
        span: Span,
    ) -> ControlId {
        if self.body.depth == MAX_NESTING {
            self.report(limits::too_deep(span, "control flow", MAX_NESTING as u32));
        }
        let function = &mut self.body.function;
        let control = function.create_control(op, operands, blocks, span);
        function.insert(function.control_inst(control), Position::End(self.body.block));
        control
    }

    /// The value of an operation that is as early as its operands.
    #[inline(always)]
    pub(super) fn apply(
        &mut self,
        op: Op,
        ty: TypeId,
        operands: &[Value],
        span: Span,
    ) -> Checked<Value> {
        match Phase::of_all(operands) {
            Phase::Runtime => Ok(self.emit(op, ty, operands, span).into()),
            Phase::Const => self.fold(op, ty, operands, span),
            Phase::Override => Ok(self.defer_operation(op, ty, operands, span)),
        }
    }

    /// Checks the constants among operands that are not all constant, such as a divisor of zero.
    /// `first` is the type of the first.
    #[inline]
    pub(super) fn check_constants(
        &mut self,
        op: Op,
        ty: TypeId,
        first: TypeId,
        operands: &[Value],
        span: Span,
    ) -> Checked {
        match check_operands(&self.module, op, ty, first, operands) {
            Ok(()) => Ok(()),
            Err(error) => self.evaluation_failed(error, span),
        }
    }

    #[inline(never)]
    fn fold(&mut self, op: Op, ty: TypeId, operands: &[Value], span: Span) -> Checked<Value> {
        let constants = &mut self.stacks.constants;
        constants.clear();
        constants.extend(operands.iter().filter_map(|operand| operand.as_const()));
        match evaluate(&mut self.module, op, ty, constants) {
            Ok(constant) => Ok(constant.into()),
            Err(error) => self.evaluation_failed(error, span).map(|()| self.zero(ty)),
        }
    }

    /// Reports an error, unless it is on the right of a `&&` or `||` that does not evaluate it.
    #[cold]
    fn evaluation_failed(&mut self, error: eval::Error, span: Span) -> Checked {
        let error = errors::evaluation(span, error);
        if !self.stacks.is_unevaluated() {
            return self.fail(error);
        }
        self.stacks.withheld = Some(error);
        Ok(())
    }

    #[inline(never)]
    fn defer_operation(&mut self, op: Op, ty: TypeId, operands: &[Value], span: Span) -> Value {
        self.defer(OverrideKind::Computed { op, operands: operands.into() }, ty, span)
    }

    /// Adds an override-expression.
    #[inline(never)]
    pub(super) fn defer(&mut self, kind: OverrideKind, ty: TypeId, span: Span) -> Value {
        self.module.overrides.push(Override { kind, ty, span }).into()
    }

    /// Applies an automatic conversion, if `from` needs one to be a `to`.
    #[inline]
    pub(super) fn convert(&mut self, from: Typed, to: TypeId) -> Checked<Value> {
        self.convert_for(from, to, |_| None)
    }

    /// As [`Self::convert`], where a message can point at the `declaration` that asks for `to`.
    #[inline]
    pub(super) fn convert_for(
        &mut self,
        from: Typed,
        to: TypeId,
        declaration: impl FnOnce(&Self) -> Option<Span>,
    ) -> Checked<Value> {
        if from.ty == to {
            Ok(from.value)
        } else {
            self.convert_abstract(from, to, declaration(self))
        }
    }

    #[inline(never)]
    fn convert_abstract(
        &mut self,
        from: Typed,
        to: TypeId,
        declaration: Option<Span>,
    ) -> Checked<Value> {
        if let Some(converted) = self.conversions.get((from.value, to)) {
            return Ok(converted);
        }
        if !converts(&self.module.types, from.ty, to) {
            return self.fail(errors::mismatch(
                from.span,
                self.show(to),
                self.show(from.ty),
                declaration,
            ));
        }
        let converted = self.fold(Op::Convert, to, &[from.value], from.span)?;
        // After an error that was withheld, the value is only a stand-in.
        if self.stacks.withheld.is_none() {
            self.conversions.set((from.value, to), converted);
        }
        Ok(converted)
    }

    #[inline]
    pub(super) fn concrete(&mut self, from: Typed) -> Checked<Typed> {
        let ty = concretize(&mut self.module, from.ty);
        Ok(Typed { value: self.convert(from, ty)?, ty, span: from.span })
    }

    /// Fails unless `value` is an integer scalar. `what` it is goes into the message.
    #[inline]
    pub(super) fn expect_integer(&mut self, value: Typed, what: &str) -> Checked {
        match value.ty {
            TypeId::I32 | TypeId::U32 | TypeId::ABSTRACT_INT => Ok(()),
            _ => self.fail(errors::not_an_integer(value.span, what, self.show(value.ty))),
        }
    }

    #[inline]
    pub(super) fn concrete_integer(&mut self, value: Typed, what: &str) -> Checked<Typed> {
        self.expect_integer(value, what)?;
        self.concrete(value)
    }

    #[inline]
    pub(super) fn number(&mut self, number: impl Into<Number>) -> Value {
        self.module.constants.scalar(number).into()
    }

    pub(super) fn zero(&mut self, ty: TypeId) -> Value {
        self.module.constants.zero(&self.module.types, ty).into()
    }

    /// 1 as an `i32` or a `u32`.
    pub(super) fn one(&mut self, ty: TypeId) -> Value {
        self.number(Number::from_bits(ty.scalar().unwrap_or(Scalar::I32), 1))
    }
}
